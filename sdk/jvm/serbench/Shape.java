package serbench;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The type of a domain value, for code that converts values of any type. */
public final class Shape {
  /** A kind of value, with the family by which a self-describing format tells it from others. */
  public enum Kind {
    BOOL(Family.BOOL),
    I32(Family.NUMBER),
    I64(Family.NUMBER),
    U64(Family.NUMBER),
    F32(Family.NUMBER),
    F64(Family.NUMBER),
    STRING(Family.TEXT),
    BYTES(Family.TEXT),
    ENUM(Family.TEXT),
    LIST(Family.LIST),
    /** A primitive array of the element. */
    ARRAY(Family.LIST),
    TUPLE(Family.LIST),
    MAP(Family.MAP),
    RECORD(Family.MAP),
    UNION(null),
    /** The element, or null. */
    OPTIONAL(null),
    /** A java.util.Optional, in a field that may be both absent (null) and null (empty). */
    PRESENT(null),
    /** A class around one container, for a library whose IDL cannot nest them. */
    WRAPPER(null),
    /** A plain value with no type. */
    ANY(null);

    final Family family;

    Kind(Family family) {
      this.family = family;
    }
  }

  /** A union has at most one member of each. */
  public enum Family {
    BOOL,
    NUMBER,
    TEXT,
    LIST,
    MAP;

    /** The family of a plain value. */
    public static Family of(Object plain) {
      if (plain instanceof Boolean) {
        return BOOL;
      }
      if (plain instanceof Number) {
        return NUMBER;
      }
      if (plain instanceof List) {
        return LIST;
      }
      return plain instanceof Map ? MAP : TEXT;
    }
  }

  /** A field: `name` is the user's, `ident` is its Java name, and a projection reads `wanted`. */
  public record Member(String name, String ident, Shape shape, boolean omittable, boolean wanted) {}

  public final Kind kind;

  /** The element type of a container. */
  public final Shape element;

  /** The class of an enum or a struct. */
  public final Class<?> type;

  /** A struct's fields, or an enum's symbols. */
  public final Member[] members;

  final Schema schema;
  private final int message;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final Object[] constants;

  private Shape(
      Schema schema, Kind kind, Shape element, int message, Class<?> type, Member[] members) {
    this.schema = schema;
    this.kind = kind;
    this.element = element;
    this.message = message;
    this.type = type;
    this.members = members;
    constants = kind == Kind.ENUM ? type.getEnumConstants() : null;
    for (Member member : members) {
      indexes.put(member.name(), indexes.size());
    }
  }

  public static Shape scalar(Schema schema, Kind kind) {
    return new Shape(schema, kind, null, 0, null, new Member[0]);
  }

  /** An enum, or the struct that the schema makes under this message number. */
  public static Shape named(Schema schema, Kind kind, int message, Class<?> type, Member... all) {
    return new Shape(schema, kind, null, message, type, all);
  }

  public Shape list() {
    return switch (kind) {
      case I32, I64, F32, F64 -> wrapIn(Kind.ARRAY);
      default -> wrapIn(Kind.LIST);
    };
  }

  public Shape map() {
    return wrapIn(Kind.MAP);
  }

  public Shape optional() {
    return (kind == Kind.OPTIONAL ? element.wrapIn(Kind.PRESENT) : this).wrapIn(Kind.OPTIONAL);
  }

  private Shape wrapIn(Kind container) {
    return new Shape(schema, container, this, 0, null, new Member[0]);
  }

  /** The index of a field or a symbol. */
  public int indexOf(String name) {
    Integer index = indexes.get(name);
    if (index == null) {
      throw Failure.mismatch("expected one of " + indexes.keySet() + ", got " + name);
    }
    return index;
  }

  /** The enum constant at this index. */
  public Object constant(int index) {
    return constants[index];
  }

  /** The struct with these fields. */
  public Object make(Object[] fields) {
    return schema.makeStruct(message, fields);
  }

  /** The index of the union's member that is of this family. */
  public int alternative(Family family) {
    for (int index = 0; index < members.length; index++) {
      if (members[index].shape().getFamily() == family) {
        return index;
      }
    }
    throw Failure.mismatch("the union has no alternative of the family " + family);
  }

  private Family getFamily() {
    return kind == Kind.WRAPPER ? members[0].shape().getFamily() : kind.family;
  }

  /** The union that holds this value as its member at this index. */
  public Object holding(int index, Object value) {
    Object[] fields = new Object[members.length];
    fields[index] = value;
    return make(fields);
  }

  /** The index of the member that a union holds. */
  public int held(Object union) {
    for (int index = 0; index < members.length; index++) {
      if (((Struct) union).field(index) != null) {
        return index;
      }
    }
    throw Failure.mismatch("expected one non-null field in the union, got none");
  }

  /** The declared type of each of a struct's fields. */
  public Type[] fieldTypes() {
    Type[] types = new Type[members.length];
    try {
      for (int index = 0; index < types.length; index++) {
        types[index] = type.getDeclaredField(members[index].ident()).getGenericType();
      }
    } catch (NoSuchFieldException missing) {
      throw new IllegalStateException("a member of the shape is not a field of " + type, missing);
    }
    return types;
  }

  /** The enums and structs that a value of this shape may hold, itself included. */
  public List<Shape> classes() {
    List<Shape> found = element == null ? new ArrayList<>() : element.classes();
    for (int index = 0; kind != Kind.ENUM && index < members.length; index++) {
      found.addAll(members[index].shape().classes());
    }
    if (type != null) {
      found.add(this);
    }
    return found;
  }
}
