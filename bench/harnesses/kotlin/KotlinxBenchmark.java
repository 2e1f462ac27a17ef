package harness;

import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** In Java, for JMH's annotation processor. Each fork sees one row, so its call is inlined. */
@State(Scope.Thread)
public class KotlinxBenchmark {
  @Param({"kotlinx-json", "kotlinx-cbor", "kotlinx-protobuf"})
  public String row;

  private Calls calls;
  private Pool<Document> documents;
  private Pool<byte[]> payloads;

  @Setup
  public void load() throws IOException {
    calls = CallsKt.callsOf(row);
    Document[] all = CallsKt.load(Pool.text());
    documents = new Pool<>(all);
    payloads = new Pool<>(Arrays.stream(all).map(calls.getWrite()::invoke).toArray(byte[][]::new));
  }

  @Benchmark
  public byte[] write() {
    return calls.getWrite().invoke(documents.next());
  }

  @Benchmark
  public Document read() {
    return calls.getRead().invoke(payloads.next());
  }
}
