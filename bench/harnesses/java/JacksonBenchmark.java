package harness;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

@State(Scope.Thread)
public class JacksonBenchmark {
  @Param("jackson-json")
  public String row;

  private final JsonMapper mapper =
      JsonMapper.builder(
              JsonFactory.builder().recyclerPool(JsonRecyclerPools.threadLocalPool()).build())
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
          .build();
  private final ObjectWriter writer = mapper.writerFor(Document.class);
  private final ObjectReader reader = mapper.readerFor(Document.class);
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private Pool<Document> documents;
  private Pool<byte[]> payloads;

  @Setup
  public void load() throws IOException {
    Document[] all = Document.load();
    documents = new Pool<>(all);
    payloads = new Pool<>(Arrays.stream(all).map(writer::writeValueAsBytes).toArray(byte[][]::new));
  }

  @Benchmark
  public Object write() {
    out.reset();
    writer.writeValue(out, documents.next());
    return out;
  }

  @Benchmark
  public Document read() {
    return reader.readValue(payloads.next());
  }
}
