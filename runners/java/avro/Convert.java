package runner;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericEnumSymbol;
import org.apache.avro.generic.IndexedRecord;
import serbench.Shape;
import serbench.Shape.Family;
import serbench.Struct;
import serbench.Values;

/** Converts between domain values and Avro's generic data. */
final class Convert {
  private Convert() {}

  static Object toDatum(Shape shape, Schema schema, Object value) {
    return switch (shape.kind) {
      case ANY -> Untyped.toDatum(schema, value);
      case U64 -> ((BigInteger) value).longValue();
      case BYTES -> ByteBuffer.wrap((byte[]) value);
      case ENUM -> new GenericData.EnumSymbol(schema, ((Enum<?>) value).name());
      case ARRAY -> Values.boxed(value);
      case LIST -> {
        List<Object> items = new ArrayList<>(((List<?>) value).size());
        for (Object item : (List<?>) value) {
          items.add(toDatum(shape.element, schema.getElementType(), item));
        }
        yield items;
      }
      case MAP -> {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
          map.put(entry.getKey(), toDatum(shape.element, schema.getValueType(), entry.getValue()));
        }
        yield map;
      }
      case RECORD, TUPLE -> {
        GenericData.Record record = new GenericData.Record(schema);
        for (int index = 0; index < shape.members.length; index++) {
          Schema field = schema.getFields().get(index).schema();
          record.put(
              index, toDatum(shape.members[index].shape(), field, ((Struct) value).field(index)));
        }
        yield record;
      }
      case OPTIONAL -> toOptionalDatum(shape.element, schema, value);
      case PRESENT -> {
        GenericData.Record record = new GenericData.Record(schema);
        Schema field = schema.getFields().getFirst().schema();
        record.put(0, toOptionalDatum(shape.element, field, ((Optional<?>) value).orElse(null)));
        yield record;
      }
      case UNION -> {
        // A union that may be null has that as a branch before its own.
        int index = shape.held(value);
        Schema branch =
            schema.getTypes().get(schema.getTypes().size() - shape.members.length + index);
        yield toDatum(shape.members[index].shape(), branch, ((Struct) value).field(index));
      }
      default -> value;
    };
  }

  static Object toDomain(Shape shape, Object datum) {
    return switch (shape.kind) {
      case ANY -> Untyped.toPlain(datum);
      case U64 -> Values.unsigned((Long) datum);
      case STRING -> datum.toString();
      case BYTES -> Untyped.toPlain(datum);
      case ENUM -> {
        GenericEnumSymbol<?> symbol = (GenericEnumSymbol<?>) datum;
        yield shape.constant(symbol.getSchema().getEnumOrdinal(symbol.toString()));
      }
      case ARRAY -> Values.array(shape.element.kind, (List<?>) datum);
      case LIST -> {
        List<Object> items = new ArrayList<>(((List<?>) datum).size());
        for (Object item : (List<?>) datum) {
          items.add(toDomain(shape.element, item));
        }
        yield items;
      }
      case MAP -> {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) datum).entrySet()) {
          map.put(entry.getKey().toString(), toDomain(shape.element, entry.getValue()));
        }
        yield map;
      }
      case RECORD, TUPLE -> {
        Object[] fields = new Object[shape.members.length];
        for (int index = 0; index < fields.length; index++) {
          fields[index] =
              toDomain(shape.members[index].shape(), ((IndexedRecord) datum).get(index));
        }
        yield shape.make(fields);
      }
      case OPTIONAL -> datum == null ? null : toDomain(shape.element, datum);
      case PRESENT -> {
        Object held = ((IndexedRecord) datum).get(0);
        yield Optional.ofNullable(held == null ? null : toDomain(shape.element, held));
      }
      case UNION -> {
        int index = findAlternative(shape, datum);
        yield shape.holding(index, toDomain(shape.members[index].shape(), datum));
      }
      default -> datum;
    };
  }

  private static Object toOptionalDatum(Shape held, Schema union, Object value) {
    if (value == null) {
      return null;
    }
    return toDatum(held, held.kind == Shape.Kind.UNION ? union : union.getTypes().get(1), value);
  }

  private static int findAlternative(Shape union, Object datum) {
    if (datum instanceof IndexedRecord record) {
      for (int index = 0; index < union.members.length; index++) {
        Class<?> type = union.members[index].shape().type;
        if (type != null && type.getSimpleName().equals(record.getSchema().getName())) {
          return index;
        }
      }
    }
    return union.alternative(Family.of(datum));
  }
}
