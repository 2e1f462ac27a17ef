package harness;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
public class KryoBenchmark {
  @Param("kryo")
  public String row;

  private final Kryo kryo = new Kryo();
  private final Output out = new Output(4096, -1);
  private final Input in = new Input();
  private Pool<Document> documents;
  private Pool<byte[]> payloads;

  @Setup
  public void load() throws IOException {
    kryo.register(ArrayList.class);
    var config = new FieldSerializer.FieldSerializerConfig();
    config.setFieldsCanBeNull(false);
    for (Class<?> type : List.of(Document.Item.class, Document.Meta.class, Document.class)) {
      kryo.register(type, new FieldSerializer<>(kryo, type, config));
    }
    Document[] all = Document.load();
    documents = new Pool<>(all);
    payloads = new Pool<>(Arrays.stream(all).map(each -> write().toBytes()).toArray(byte[][]::new));
  }

  @Benchmark
  public Output write() {
    out.reset();
    kryo.writeObject(out, documents.next());
    return out;
  }

  @Benchmark
  public Document read() {
    in.setBuffer(payloads.next());
    return kryo.readObject(in, Document.class);
  }
}
