package runner;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import serbench.Shape;
import serbench.Shape.Family;
import serbench.Shape.Kind;
import serbench.Struct;

/** Adapters that Gson lacks: Base64, Optional, tuples and unions. */
@SuppressWarnings("unchecked")
final class Extensions implements TypeAdapterFactory {
  private final List<Shape> classes;

  Extensions(Shape root) {
    classes = root.classes();
  }

  @Override
  public <T> TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
    if (token.getRawType() == byte[].class) {
      return (TypeAdapter<T>) new Base64Text().nullSafe();
    }
    if (token.getRawType() == Optional.class) {
      Type element = ((ParameterizedType) token.getType()).getActualTypeArguments()[0];
      return (TypeAdapter<T>) new Present(getAdapter(gson, element));
    }
    for (Shape shape : classes) {
      if (shape.type == token.getRawType()
          && (shape.kind == Kind.TUPLE || shape.kind == Kind.UNION)) {
        List<TypeAdapter<Object>> fields = new ArrayList<>();
        for (Type type : shape.fieldTypes()) {
          fields.add(getAdapter(gson, type));
        }
        var adapter =
            shape.kind == Kind.TUPLE ? new Tuple(shape, fields) : new Union(shape, fields);
        return (TypeAdapter<T>) adapter.nullSafe();
      }
    }
    return null;
  }

  private static TypeAdapter<Object> getAdapter(Gson gson, Type type) {
    return (TypeAdapter<Object>) gson.getAdapter(TypeToken.get(type));
  }

  /** Leaves an absent field out, although other nulls are written. */
  static final class Omittable implements TypeAdapterFactory {
    @Override
    public <T> TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
      TypeAdapter<T> present = gson.getAdapter(token);
      return new TypeAdapter<T>() {
        @Override
        public void write(JsonWriter out, T value) throws IOException {
          if (value != null) {
            present.write(out, value);
            return;
          }
          out.setSerializeNulls(false);
          out.nullValue();
          out.setSerializeNulls(true);
        }

        @Override
        public T read(JsonReader in) throws IOException {
          return present.read(in);
        }
      };
    }
  }

  private static final class Base64Text extends TypeAdapter<byte[]> {
    @Override
    public void write(JsonWriter out, byte[] value) throws IOException {
      out.value(Base64.getEncoder().encodeToString(value));
    }

    @Override
    public byte[] read(JsonReader in) throws IOException {
      return Base64.getDecoder().decode(in.nextString());
    }
  }

  private static final class Present extends TypeAdapter<Optional<?>> {
    private final TypeAdapter<Object> element;

    Present(TypeAdapter<Object> element) {
      this.element = element;
    }

    @Override
    public void write(JsonWriter out, Optional<?> value) throws IOException {
      element.write(out, value.orElse(null));
    }

    @Override
    public Optional<?> read(JsonReader in) throws IOException {
      return Optional.ofNullable(element.read(in));
    }
  }

  private static final class Tuple extends TypeAdapter<Object> {
    private final Shape shape;
    private final List<TypeAdapter<Object>> fields;

    Tuple(Shape shape, List<TypeAdapter<Object>> fields) {
      this.shape = shape;
      this.fields = fields;
    }

    @Override
    public void write(JsonWriter out, Object tuple) throws IOException {
      out.beginArray();
      for (int index = 0; index < fields.size(); index++) {
        fields.get(index).write(out, ((Struct) tuple).field(index));
      }
      out.endArray();
    }

    @Override
    public Object read(JsonReader in) throws IOException {
      Object[] values = new Object[fields.size()];
      in.beginArray();
      for (int index = 0; index < values.length; index++) {
        values[index] = fields.get(index).read(in);
      }
      in.endArray();
      return shape.make(values);
    }
  }

  private static final class Union extends TypeAdapter<Object> {
    private final Shape shape;
    private final List<TypeAdapter<Object>> fields;

    Union(Shape shape, List<TypeAdapter<Object>> fields) {
      this.shape = shape;
      this.fields = fields;
    }

    @Override
    public void write(JsonWriter out, Object union) throws IOException {
      int index = shape.held(union);
      fields.get(index).write(out, ((Struct) union).field(index));
    }

    @Override
    public Object read(JsonReader in) throws IOException {
      int index =
          shape.alternative(
              switch (in.peek()) {
                case BOOLEAN -> Family.BOOL;
                case NUMBER -> Family.NUMBER;
                case BEGIN_ARRAY -> Family.LIST;
                case BEGIN_OBJECT -> Family.MAP;
                default -> Family.TEXT;
              });
      return shape.holding(index, fields.get(index).read(in));
    }
  }
}
