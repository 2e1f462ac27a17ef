package runner;

import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import serbench.Failure;
import serbench.Shape;
import serbench.Shape.Family;
import serbench.Struct;
import serbench.Tagged;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.dataformat.cbor.CBORGenerator;
import tools.jackson.dataformat.cbor.CBORSimpleValue;

/** Bindings that Jackson's annotations cannot express. */
final class Extensions {
  private Extensions() {}

  /** An empty JsonProperty means the field's own name, and its name matcher takes no other. */
  static void requireNames(Shape root) {
    for (Shape shape : root.classes()) {
      for (Shape.Member member : shape.members) {
        if (shape.kind == Shape.Kind.RECORD && member.name().isEmpty()) {
          throw Failure.unsupported("Jackson cannot bind a property whose name is empty");
        }
      }
    }
  }

  /** Writes each union as the value that it holds. */
  @SuppressWarnings("unchecked")
  static SimpleModule makeUnionModule(Shape root) {
    SimpleModule module = new SimpleModule("unions");
    for (Shape shape : root.classes()) {
      if (shape.kind == Shape.Kind.UNION) {
        module.addSerializer((Class<Object>) shape.type, new UnionWriter(shape));
        module.addDeserializer((Class<Object>) shape.type, new UnionReader(shape));
      }
    }
    return module;
  }

  /** A BigInteger would otherwise be a bignum, however small. */
  static SimpleModule makeUnsignedCborModule() {
    ValueSerializer<BigInteger> writer =
        new ValueSerializer<>() {
          @Override
          public void serialize(BigInteger value, JsonGenerator out, SerializationContext context) {
            if (value.signum() >= 0 && value.bitLength() <= Long.SIZE) {
              ((CBORGenerator) out).writeNumberUnsigned(value.longValue());
            } else {
              out.writeNumber(value);
            }
          }
        };
    return new SimpleModule("unsigned").addSerializer(BigInteger.class, writer);
  }

  /** Replaces CBOR's simple values in an untyped result by the compliance cases' tag. */
  @SuppressWarnings("unchecked")
  static Object tagSimpleValues(Object value) {
    if (value instanceof List<?> items) {
      ((List<Object>) items).replaceAll(Extensions::tagSimpleValues);
    } else if (value instanceof Map<?, ?> members) {
      ((Map<Object, Object>) members).replaceAll((key, member) -> tagSimpleValues(member));
    }
    return value instanceof CBORSimpleValue simple
        ? new Tagged("simple", simple.getValue())
        : value;
  }

  private static final class UnionWriter extends ValueSerializer<Object> {
    private final Shape shape;

    UnionWriter(Shape shape) {
      this.shape = shape;
    }

    @Override
    public void serialize(Object union, JsonGenerator out, SerializationContext context) {
      context.writeValue(out, ((Struct) union).field(shape.held(union)));
    }
  }

  private static final class UnionReader extends ValueDeserializer<Object> {
    private final Shape shape;
    private final Type[] declared;
    private final JavaType[] types;

    UnionReader(Shape shape) {
      this.shape = shape;
      declared = shape.fieldTypes();
      types = new JavaType[declared.length];
    }

    @Override
    public void resolve(DeserializationContext context) {
      for (int index = 0; index < types.length; index++) {
        types[index] = context.getTypeFactory().constructType(declared[index]);
      }
    }

    @Override
    public boolean isCachable() {
      return true;
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) {
      int index =
          shape.alternative(
              switch (in.currentToken()) {
                case VALUE_TRUE, VALUE_FALSE -> Family.BOOL;
                case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Family.NUMBER;
                case START_ARRAY -> Family.LIST;
                case START_OBJECT -> Family.MAP;
                default -> Family.TEXT;
              });
      return shape.holding(index, context.readValue(in, types[index]));
    }
  }
}
