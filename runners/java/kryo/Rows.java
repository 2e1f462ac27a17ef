package runner;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import serbench.Adapter;
import serbench.Bytes;
import serbench.Facts;
import serbench.Library;
import serbench.Shape;
import serbench.Shape.Kind;

/** Kryo's FieldSerializer, with every class registered, and an Input and Output that are reused. */
final class Rows implements Library {
  private static final List<Class<?>> CONTAINERS =
      List.of(
          ArrayList.class,
          LinkedHashMap.class,
          Optional.class,
          BigInteger.class,
          byte[].class,
          int[].class,
          long[].class,
          float[].class,
          double[].class);

  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = Facts.versionOf(Kryo.class);
    facts.options = List.of("setCanBeNull(false) on fields that cannot be");
    facts.writer = "Kryo.writeObject";
    facts.reader = "Kryo.readObject";
    facts.positional = true;
    facts.reusesBuffer = true;
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) {
    Kryo kryo = new Kryo();
    for (Class<?> container : CONTAINERS) {
      kryo.register(container);
    }
    for (Shape shape : binding.shape().classes()) {
      Serializer<?> serializer = kryo.register(shape.type).getSerializer();
      if (shape.kind != Kind.UNION && serializer instanceof FieldSerializer<?> fields) {
        for (Shape.Member member : shape.members) {
          fields.getField(member.ident()).setCanBeNull(member.shape().kind == Kind.OPTIONAL);
        }
      }
    }
    Class<?> type = binding.shape().type;
    Serializer<?> serializer = kryo.getSerializer(type);
    Output out = new Output(4096, -1);
    Input in = new Input();
    Bytes output = new Bytes();
    return new Adapter() {
      @Override
      public Bytes serialize(Object value) {
        out.reset();
        kryo.writeObject(out, value, serializer);
        return output.wrap(out.getBuffer(), out.position());
      }

      @Override
      public Object deserialize(byte[] input) {
        in.setBuffer(input);
        return kryo.readObject(in, type, serializer);
      }
    };
  }

  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof KryoException;
  }
}
