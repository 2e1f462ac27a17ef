package runner;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericEnumSymbol;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.IndexedRecord;
import serbench.Failure;

/** Converts between plain values and Avro's generic data, under any schema. */
final class Untyped {
  private Untyped() {}

  static Object toDatum(Schema schema, Object value) {
    for (Schema branch : schema.isUnion() ? schema.getTypes() : List.of(schema)) {
      if (matchesSchema(branch, value)) {
        return convert(branch, value);
      }
    }
    throw Failure.unsupported("expected a value of the Avro schema " + schema + ", got " + value);
  }

  static Object toPlain(Object datum) {
    if (datum instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.get(buffer.position(), bytes);
      return bytes;
    }
    if (datum instanceof List<?> items) {
      return items.stream().map(Untyped::toPlain).toList();
    }
    Map<Object, Object> members = new LinkedHashMap<>();
    if (datum instanceof Map<?, ?> map) {
      map.forEach((key, member) -> members.put(key.toString(), toPlain(member)));
      return members;
    }
    if (datum instanceof IndexedRecord record) {
      for (Schema.Field field : record.getSchema().getFields()) {
        members.put(field.name(), toPlain(record.get(field.pos())));
      }
      return members;
    }
    if (datum instanceof CharSequence || datum instanceof GenericEnumSymbol) {
      return datum.toString();
    }
    return datum instanceof GenericFixed fixed ? fixed.bytes() : datum;
  }

  private static boolean matchesSchema(Schema schema, Object value) {
    return switch (schema.getType()) {
      case NULL -> value == null;
      case BOOLEAN -> value instanceof Boolean;
      case INT -> value instanceof Long number && number == number.intValue();
      case LONG -> value instanceof Long;
      case FLOAT ->
          value instanceof Double number && (number.isNaN() || number == number.floatValue());
      case DOUBLE -> value instanceof Double;
      case STRING, ENUM -> value instanceof String;
      case BYTES, FIXED -> value instanceof byte[];
      case ARRAY -> value instanceof List;
      default -> value instanceof Map;
    };
  }

  private static Object convert(Schema schema, Object value) {
    return switch (schema.getType()) {
      case INT -> ((Long) value).intValue();
      case FLOAT -> ((Double) value).floatValue();
      case ENUM -> new GenericData.EnumSymbol(schema, value);
      case BYTES -> ByteBuffer.wrap((byte[]) value);
      case FIXED -> new GenericData.Fixed(schema, (byte[]) value);
      case ARRAY ->
          ((List<?>) value).stream().map(item -> toDatum(schema.getElementType(), item)).toList();
      case MAP -> {
        Map<Object, Object> map = new LinkedHashMap<>();
        ((Map<?, ?>) value)
            .forEach((key, item) -> map.put(key, toDatum(schema.getValueType(), item)));
        yield map;
      }
      case RECORD -> {
        GenericData.Record record = new GenericData.Record(schema);
        for (Schema.Field field : schema.getFields()) {
          record.put(field.pos(), toDatum(field.schema(), ((Map<?, ?>) value).get(field.name())));
        }
        yield record;
      }
      default -> value;
    };
  }
}
