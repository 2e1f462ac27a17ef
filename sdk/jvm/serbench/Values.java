package serbench;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import serbench.Shape.Family;
import serbench.Shape.Kind;
import serbench.Shape.Member;

/** Converts between plain values, as the protocol carries them, and domain values. */
public final class Values {
  private Values() {}

  public static BigInteger unsigned(long bits) {
    BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
    return bits < 0 ? low.setBit(63) : low;
  }

  /** The domain value of a plain one, in which bytes may also be Base64 text. */
  public static Object domain(Shape shape, Object plain) {
    return switch (shape.kind) {
      case BOOL, STRING -> plain;
      case ANY -> rejectTags(plain);
      case I32 -> ((Number) plain).intValue();
      case I64 -> ((Number) plain).longValue();
      case U64 -> shape.schema.toUnsigned(((Number) plain).longValue());
      case F32 -> ((Number) plain).floatValue();
      case F64 -> ((Number) plain).doubleValue();
      case BYTES -> plain instanceof String text ? Base64.getDecoder().decode(text) : plain;
      case ENUM -> shape.constant(shape.indexOf((String) plain));
      case OPTIONAL -> plain == null ? null : domain(shape.element, plain);
      case PRESENT -> Optional.ofNullable(plain == null ? null : domain(shape.element, plain));
      case LIST -> toDomainList(shape.element, (List<?>) plain);
      case ARRAY -> array(shape.element.kind, (List<?>) plain);
      case MAP -> {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) plain).entrySet()) {
          map.put(entry.getKey(), domain(shape.element, entry.getValue()));
        }
        yield map;
      }
      case RECORD, TUPLE -> toDomainStruct(shape, plain);
      case UNION, WRAPPER -> {
        int index = shape.kind == Kind.UNION ? shape.alternative(Family.of(plain)) : 0;
        yield shape.holding(index, domain(shape.members[index].shape(), plain));
      }
    };
  }

  /** The plain value of a domain one. Unless `whole`, a projection keeps only its own fields. */
  public static Object plain(Shape shape, Object value, boolean whole) {
    if (value == null) {
      return null;
    }
    return switch (shape.kind) {
      case BOOL, I32, I64, F32, F64, STRING, BYTES, ANY -> value;
      case U64 -> unsigned(shape.schema.toBits(value));
      case ENUM -> shape.members[((Enum<?>) value).ordinal()].name();
      case OPTIONAL -> plain(shape.element, value, whole);
      case PRESENT -> plain(shape.element, ((Optional<?>) value).orElse(null), whole);
      case LIST -> {
        List<Object> items = new ArrayList<>();
        for (Object item : (List<?>) value) {
          items.add(plain(shape.element, item, whole));
        }
        yield items;
      }
      case ARRAY -> boxed(value);
      case MAP -> {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
          map.put(entry.getKey(), plain(shape.element, entry.getValue(), whole));
        }
        yield map;
      }
      case RECORD -> toPlainFields(shape, (Struct) value, whole);
      case TUPLE -> new ArrayList<>(toPlainFields(shape, (Struct) value, whole).values());
      case UNION, WRAPPER -> {
        int index = shape.kind == Kind.UNION ? shape.held(value) : 0;
        yield plain(shape.members[index].shape(), ((Struct) value).field(index), whole);
      }
    };
  }

  /** The primitive array of these numbers. */
  public static Object array(Kind kind, List<?> numbers) {
    int size = numbers.size();
    Object array =
        switch (kind) {
          case I32 -> new int[size];
          case I64 -> new long[size];
          case F32 -> new float[size];
          default -> new double[size];
        };
    for (int index = 0; index < size; index++) {
      Number number = (Number) numbers.get(index);
      switch (kind) {
        case I32 -> ((int[]) array)[index] = number.intValue();
        case I64 -> ((long[]) array)[index] = number.longValue();
        case F32 -> ((float[]) array)[index] = number.floatValue();
        default -> ((double[]) array)[index] = number.doubleValue();
      }
    }
    return array;
  }

  /** The numbers of a primitive array. Array.get would be a native call for each. */
  public static List<Object> boxed(Object array) {
    int size = Array.getLength(array);
    List<Object> numbers = new ArrayList<>(size);
    for (int index = 0; index < size; index++) {
      if (array instanceof double[] doubles) {
        numbers.add(doubles[index]);
      } else if (array instanceof long[] longs) {
        numbers.add(longs[index]);
      } else if (array instanceof int[] ints) {
        numbers.add(ints[index]);
      } else {
        numbers.add(((float[]) array)[index]);
      }
    }
    return numbers;
  }

  // A data binder would write a Tagged as just another object.
  private static Object rejectTags(Object plain) {
    if (plain instanceof Tagged) {
      throw Failure.unsupported("the library has no representation of a tagged value");
    }
    if (plain instanceof List<?> items) {
      items.forEach(Values::rejectTags);
    } else if (plain instanceof Map<?, ?> members) {
      members.keySet().forEach(Values::rejectTags);
      members.values().forEach(Values::rejectTags);
    }
    return plain;
  }

  private static List<Object> toDomainList(Shape element, List<?> plain) {
    List<Object> items = new ArrayList<>(plain.size());
    for (Object item : plain) {
      items.add(domain(element, item));
    }
    return items;
  }

  private static Object toDomainStruct(Shape shape, Object plain) {
    Object[] fields = new Object[shape.members.length];
    for (int index = 0; index < fields.length; index++) {
      Member member = shape.members[index];
      if (!(plain instanceof Map<?, ?> map)) {
        fields[index] = domain(member.shape(), ((List<?>) plain).get(index));
      } else if (map.containsKey(member.name())) {
        Shape present = member.omittable() ? member.shape().element : member.shape();
        fields[index] = domain(present, map.get(member.name()));
      } else if (!member.omittable()) {
        throw Failure.mismatch("the required field " + member.name() + " is missing");
      }
    }
    return shape.make(fields);
  }

  private static Map<String, Object> toPlainFields(Shape shape, Struct value, boolean whole) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int index = 0; index < shape.members.length; index++) {
      Member member = shape.members[index];
      Object field = value.field(index);
      if ((whole || member.wanted()) && (field != null || !member.omittable())) {
        String key = shape.kind == Kind.TUPLE ? member.ident() : member.name();
        fields.put(key, plain(member.shape(), field, whole));
      }
    }
    return fields;
  }
}
