package runner;

import com.amazon.ion.IonReader;
import com.amazon.ion.IonType;
import com.amazon.ion.IonWriter;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import serbench.Shape;
import serbench.Shape.Family;
import serbench.Shape.Kind;
import serbench.Struct;
import serbench.Values;

/** Writes domain values to an IonWriter, and reads them from an IonReader. */
final class Convert {
  private Convert() {}

  static void write(Shape shape, Object value, IonWriter out) throws IOException {
    if (value == null) {
      out.writeNull();
      return;
    }
    switch (shape.kind) {
      case BOOL -> out.writeBool((Boolean) value);
      case I32 -> out.writeInt((Integer) value);
      case I64 -> out.writeInt((Long) value);
      case U64 -> out.writeInt((BigInteger) value);
      case F32 -> out.writeFloat((Float) value);
      case F64 -> out.writeFloat((Double) value);
      case STRING -> out.writeString((String) value);
      case BYTES -> out.writeBlob((byte[]) value);
      case ENUM -> out.writeString(shape.members[((Enum<?>) value).ordinal()].name());
      case OPTIONAL -> write(shape.element, value, out);
      case PRESENT -> write(shape.element, ((Optional<?>) value).orElse(null), out);
      case UNION -> {
        int index = shape.held(value);
        write(shape.members[index].shape(), ((Struct) value).field(index), out);
      }
      case ANY -> Untyped.write(value, out);
      default -> {
        out.stepIn(
            shape.kind == Kind.MAP || shape.kind == Kind.RECORD ? IonType.STRUCT : IonType.LIST);
        writeContainer(shape, value, out);
        out.stepOut();
      }
    }
  }

  static Object readStream(Shape shape, IonReader in) {
    if (shape.kind == Kind.ANY) {
      List<Object> values = Untyped.readAll(in);
      return values.size() == 1 ? values.getFirst() : values;
    }
    in.next();
    return read(shape, in);
  }

  private static void writeContainer(Shape shape, Object value, IonWriter out) throws IOException {
    if (value instanceof Struct struct) {
      for (int index = 0; index < shape.members.length; index++) {
        Shape.Member member = shape.members[index];
        Object field = struct.field(index);
        if (field != null || !member.omittable()) {
          if (shape.kind == Kind.RECORD) {
            out.setFieldName(member.name());
          }
          write(member.shape(), field, out);
        }
      }
    } else if (value instanceof double[] numbers) {
      for (double number : numbers) {
        out.writeFloat(number);
      }
    } else if (shape.kind == Kind.MAP) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        out.setFieldName((String) entry.getKey());
        write(shape.element, entry.getValue(), out);
      }
    } else {
      for (Object item : shape.kind == Kind.ARRAY ? Values.boxed(value) : (List<?>) value) {
        write(shape.element, item, out);
      }
    }
  }

  private static Object read(Shape shape, IonReader in) {
    return switch (shape.kind) {
      case BOOL -> in.booleanValue();
      case I32 -> in.intValue();
      case I64 -> in.longValue();
      case U64 -> in.bigIntegerValue();
      case F32 -> (float) in.doubleValue();
      case F64 -> in.doubleValue();
      case STRING -> in.stringValue();
      case BYTES -> in.newBytes();
      case ENUM -> shape.constant(shape.indexOf(in.stringValue()));
      case OPTIONAL ->
          in.isNullValue() && shape.element.kind != Kind.PRESENT ? null : read(shape.element, in);
      case PRESENT -> Optional.ofNullable(in.isNullValue() ? null : read(shape.element, in));
      case UNION -> {
        int index = shape.alternative(getFamily(in.getType()));
        yield shape.holding(index, read(shape.members[index].shape(), in));
      }
      default -> {
        in.stepIn();
        Object value = readContainer(shape, in);
        in.stepOut();
        yield value;
      }
    };
  }

  private static Object readContainer(Shape shape, IonReader in) {
    if (shape.element == null) {
      Object[] fields = new Object[shape.members.length];
      for (int position = 0; in.next() != null; position++) {
        int index = shape.kind == Kind.RECORD ? shape.indexOf(in.getFieldName()) : position;
        fields[index] = read(shape.members[index].shape(), in);
      }
      return shape.make(fields);
    }
    if (shape.kind == Kind.MAP) {
      Map<String, Object> map = new LinkedHashMap<>();
      while (in.next() != null) {
        map.put(in.getFieldName(), read(shape.element, in));
      }
      return map;
    }
    List<Object> items = new ArrayList<>();
    while (in.next() != null) {
      items.add(read(shape.element, in));
    }
    return shape.kind == Kind.ARRAY ? Values.array(shape.element.kind, items) : items;
  }

  private static Family getFamily(IonType type) {
    return switch (type) {
      case BOOL -> Family.BOOL;
      case INT, FLOAT, DECIMAL -> Family.NUMBER;
      case LIST -> Family.LIST;
      case STRUCT -> Family.MAP;
      default -> Family.TEXT;
    };
  }
}
