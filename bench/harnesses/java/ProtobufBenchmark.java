package harness;

import com.google.protobuf.CodedOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import pb.Proto;

@State(Scope.Thread)
public class ProtobufBenchmark {
  @Param("protobuf-java")
  public String row;

  private final byte[] buffer = new byte[4096];
  private Pool<Proto.Document> messages;
  private Pool<byte[]> payloads;

  @Setup
  public void load() throws IOException {
    var all = Arrays.stream(Document.load()).map(ProtobufBenchmark::toMessage).toList();
    messages = new Pool<>(all.toArray(Proto.Document[]::new));
    payloads = new Pool<>(all.stream().map(Proto.Document::toByteArray).toArray(byte[][]::new));
  }

  @Benchmark
  public byte[] write() throws IOException {
    Proto.Document message = messages.next();
    message.writeTo(CodedOutputStream.newInstance(buffer, 0, message.getSerializedSize()));
    return buffer;
  }

  @Benchmark
  public Proto.Document read() throws IOException {
    return Proto.Document.parseFrom(payloads.next());
  }

  private static Proto.Document toMessage(Document document) {
    var out = Proto.Document.newBuilder().setId(document.id).setStatus(document.status);
    out.setMeta(
        Proto.Meta.newBuilder().setRegion(document.meta.region).setVersion(document.meta.version));
    for (Document.Item item : document.items) {
      out.addItems(
          Proto.Item.newBuilder().setSku(item.sku).setQty(item.qty).setPriceMinor(item.priceMinor));
    }
    return out.build();
  }
}
