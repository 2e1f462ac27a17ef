package runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.ToNumberPolicy;
import com.google.gson.reflect.TypeToken;
import java.util.List;
import serbench.Adapter;
import serbench.Bytes;
import serbench.Facts;
import serbench.Library;
import serbench.Shape;
import serbench.Text;

/** Gson's reflective binding. It reads and writes text, so UTF-8 conversion is timed. */
final class Rows implements Library {
  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = Facts.versionOf(Gson.class);
    facts.claims = List.of("rfc8259");
    facts.options =
        List.of("Strictness.STRICT", "serializeNulls", "disableHtmlEscaping", "LONG_OR_DOUBLE");
    facts.writer = "Gson.toJson into a StringBuilder, then getBytes";
    facts.reader = "new String, then Gson.fromJson";
    facts.reusesBuffer = true;
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) {
    Shape shape = binding.shape();
    Gson gson =
        new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .serializeNulls()
            .disableHtmlEscaping()
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .registerTypeAdapterFactory(new Extensions(shape))
            .create();
    Class<?> root = shape.kind == Shape.Kind.ANY ? Object.class : shape.type;
    TypeToken<?> type = TypeToken.get(root);
    gson.getAdapter(type);
    StringBuilder text = new StringBuilder();
    Bytes output = new Bytes();
    return new Adapter() {
      @Override
      public Bytes serialize(Object value) {
        text.setLength(0);
        gson.toJson(value, root, text);
        return output.wrap(text.toString().getBytes(UTF_8));
      }

      @Override
      public Object deserialize(byte[] input) {
        return gson.fromJson(Text.of(input), type);
      }
    };
  }

  // A number that is not finite is refused with an IllegalArgumentException.
  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof JsonParseException || thrown instanceof IllegalArgumentException;
  }
}
