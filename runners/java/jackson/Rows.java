package runner;

import java.util.ArrayList;
import java.util.List;
import serbench.Adapter;
import serbench.Bytes;
import serbench.Facts;
import serbench.Library;
import serbench.Shape;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.cfg.MapperBuilder;
import tools.jackson.databind.cfg.PackageVersion;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.cbor.CBORFactory;
import tools.jackson.dataformat.cbor.CBORMapper;
import tools.jackson.dataformat.smile.SmileFactory;
import tools.jackson.dataformat.smile.SmileMapper;

/** Jackson's data binding, with a reader and a writer that are bound to the class beforehand. */
final class Rows implements Library {
  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = PackageVersion.VERSION.toString();
    facts.options = new ArrayList<>(List.of("threadLocalPool", "properties in declared order"));
    switch (row) {
      case "jackson-json" -> {
        facts.claims = List.of("rfc8259");
        facts.options.add("USE_FAST_DOUBLE_WRITER");
      }
      case "jackson-cbor" -> {
        facts.claims = List.of("rfc7049");
        facts.options.add("u64 by writeNumberUnsigned");
      }
      default -> facts.claims = List.of("1.0", "1.0-shared-names", "1.0.4");
    }
    facts.writer = "ObjectWriter.writeValue";
    facts.reader = "ObjectReader.readValue";
    facts.reusesBuffer = true;
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) {
    Shape shape = binding.shape();
    Extensions.requireNames(shape);
    ObjectMapper mapper =
        makeBuilder(binding.row())
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .addModule(Extensions.makeUnionModule(shape))
            .build();
    boolean untyped = shape.kind == Shape.Kind.ANY;
    ObjectWriter writer = untyped ? mapper.writer() : mapper.writerFor(shape.type);
    ObjectReader reader = mapper.readerFor(untyped ? Object.class : shape.type);
    Bytes output = new Bytes();
    return new Adapter() {
      @Override
      public Bytes serialize(Object value) {
        writer.writeValue(output.clear(), value);
        return output;
      }

      @Override
      public Object deserialize(byte[] input) {
        Object value = reader.readValue(input);
        return untyped ? Extensions.tagSimpleValues(value) : value;
      }
    };
  }

  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof JacksonException;
  }

  private static MapperBuilder<?, ?> makeBuilder(String row) {
    var pool = JsonRecyclerPools.threadLocalPool();
    return switch (row) {
      case "jackson-json" ->
          JsonMapper.builder(JsonFactory.builder().recyclerPool(pool).build())
              .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER);
      case "jackson-cbor" ->
          CBORMapper.builder(CBORFactory.builder().recyclerPool(pool).build())
              .addModule(Extensions.makeUnsignedCborModule());
      default -> SmileMapper.builder(SmileFactory.builder().recyclerPool(pool).build());
    };
  }
}
