package runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.typesafe.config.ConfigException;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigRenderOptions;
import com.typesafe.config.ConfigResolveOptions;
import com.typesafe.config.ConfigValue;
import com.typesafe.config.ConfigValueFactory;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import serbench.Adapter;
import serbench.Bytes;
import serbench.Facts;
import serbench.Failure;
import serbench.Library;
import serbench.MessageAdapter;
import serbench.Shape;
import serbench.Text;
import serbench.Values;

/** Typesafe Config, a reader of HOCON. */
final class Rows implements Library {
  private static final ConfigRenderOptions CONCISE = ConfigRenderOptions.concise();
  private static final ConfigResolveOptions NO_SYSTEM = ConfigResolveOptions.noSystem();

  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = ConfigFactory.class.getPackage().getImplementationVersion();
    facts.claims = List.of("1");
    facts.options = List.of("substitutions do not look in the environment");
    facts.writer = "ConfigValue.render, then getBytes";
    facts.reader = "new String, then ConfigFactory.parseString and resolve";
    facts.message = "DOM";
    facts.except("parse-only", "it has no HOCON writer, so ConfigValue.render writes JSON");
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) {
    Shape shape = binding.shape();
    if (shape.kind == Shape.Kind.TUPLE) {
      throw Failure.unsupported("the root of a Config must be an object, not a tuple");
    }
    Bytes output = new Bytes();
    return new MessageAdapter<ConfigValue>() {
      @Override
      public Bytes write(ConfigValue message) {
        return output.wrap(message.render(CONCISE).getBytes(UTF_8));
      }

      @Override
      public ConfigValue read(byte[] input) {
        return ConfigFactory.parseString(Text.of(input)).resolve(NO_SYSTEM).root();
      }

      @Override
      public ConfigValue toMessage(Object value) {
        return ConfigValueFactory.fromAnyRef(
            applyFallbackEncodings(Values.plain(shape, value, true)));
      }

      @Override
      public Object toDomain(ConfigValue message) {
        return Values.domain(shape, message.unwrapped());
      }
    };
  }

  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof ConfigException;
  }

  private static Object applyFallbackEncodings(Object plain) {
    if (plain instanceof List<?> list) {
      List<Object> items = new ArrayList<>(list.size());
      for (Object item : list) {
        items.add(applyFallbackEncodings(item));
      }
      return items;
    }
    if (plain instanceof Map<?, ?> map) {
      Map<Object, Object> members = new LinkedHashMap<>();
      for (Map.Entry<?, ?> member : map.entrySet()) {
        members.put(member.getKey(), applyFallbackEncodings(member.getValue()));
      }
      return members;
    }
    if (plain instanceof byte[] bytes) {
      return Base64.getEncoder().encodeToString(bytes);
    }
    return plain instanceof BigInteger unsigned ? (Object) unsigned.longValue() : plain;
  }
}
