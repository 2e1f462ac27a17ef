package serbench;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import serbench.Library.Binding;

/** Answers the core's requests for one row. docs/protocol.md describes each. */
public final class Server {
  private final Schema schema;
  private final Library library;
  private final String row;
  // A type that is bound again keeps its adapter, and with it the code that was compiled for it.
  private final Map<Object, Adapter> adapters = new HashMap<>();
  private final Map<Object, Operation> operations = new HashMap<>();
  private Binding binding;
  // Null if the library's messages are the domain values.
  private MessageAdapter<Object> converter;

  public Server(Schema schema, Library library, String row) {
    this.schema = schema;
    this.library = library;
    this.row = row;
  }

  /** Sends the row's facts, then a reply to each request until EOF. */
  public void serve() throws IOException {
    try (var in = new DataInputStream(new FileInputStream("/dev/fd/3"));
        var out = new FileOutputStream("/dev/fd/4")) {
      writeFrame(out, WireWriter.encode(library.facts(row).toMap()));
      while (true) {
        byte[] request = new byte[Integer.reverseBytes(in.readInt())];
        in.readFully(request);
        writeFrame(out, handleRequest(request));
      }
    } catch (EOFException closed) {
      // The core has no more requests.
    }
  }

  private static void writeFrame(FileOutputStream out, byte[] content) throws IOException {
    WireWriter frame = new WireWriter();
    frame.writeSized(content);
    frame.writeTo(out);
  }

  /** Returns the encoded reply. An Error that is not caught here ends the process. */
  byte[] handleRequest(byte[] encoded) {
    try {
      Map<?, ?> request = (Map<?, ?>) WireReader.decode(encoded);
      return WireWriter.encode(
          switch ((String) request.get("op")) {
            case "bind" -> bind(request);
            case "load" ->
                request.containsKey("instances") ? loadInstances(request) : loadPayloads(request);
            case "run" -> run(request);
            default -> throw new Exception("expected bind, load or run, got " + request.get("op"));
          });
    } catch (Failure failure) {
      return encodeError(failure.kind, failure.getMessage());
    } catch (OutOfMemoryError error) {
      operations.clear();
      return encodeError("memory", error.toString());
    } catch (ClassFormatError error) {
      return encodeError("unsupported", "a record exceeds a JVM constructor's 255 parameter slots");
    } catch (Exception thrown) {
      return encodeError(library.refuses(thrown) ? "rejected" : "adapter", thrown.toString());
    }
  }

  // A call that failed may have left its adapter in the middle of a value.
  private byte[] encodeError(String kind, String reason) {
    adapters.clear();
    return WireWriter.encode(Map.of("error", kind, "reason", reason));
  }

  @SuppressWarnings("unchecked") // An adapter receives only the messages that it made.
  private Object bind(Map<?, ?> request) throws Exception {
    operations.clear();
    String type = (String) request.get("type");
    Map<?, ?> caseSchema = request.get("schema") instanceof Map<?, ?> map ? map : Map.of();
    binding = new Binding(row, schema.getRoot(type), caseSchema, (Boolean) request.get("whole"));
    Object key = List.of(type, caseSchema, binding.whole());
    Adapter adapter = adapters.containsKey(key) ? adapters.get(key) : library.bind(binding);
    adapters.put(key, adapter);
    converter = adapter instanceof MessageAdapter ? (MessageAdapter<Object>) adapter : null;
    if (converter != null) {
      operations.put("library/bytes/write", Operation.ofWrite(converter));
      operations.put("library/bytes/read", Operation.ofRead(converter));
    }
    String domainScope = converter == null ? "library" : "end-to-end";
    operations.put(domainScope + "/bytes/write", Operation.ofSerialize(adapter));
    operations.put(domainScope + "/bytes/read", Operation.ofDeserialize(adapter));
    return Map.of("operations", List.copyOf(operations.keySet()));
  }

  private Object loadInstances(Map<?, ?> request) throws Exception {
    Object[] values = ((List<?>) request.get("instances")).toArray();
    for (int index = 0; index < values.length; index++) {
      values[index] = Values.domain(binding.shape(), WireReader.decode((byte[]) values[index]));
    }
    Object[] messages = values.clone();
    if (converter != null) {
      getOperation("end-to-end/bytes/write").inputs = values;
      for (int index = 0; index < values.length; index++) {
        messages[index] = converter.toMessage(values[index]);
      }
    }
    getOperation("library/bytes/write").inputs = messages;
    return Map.of();
  }

  private Object loadPayloads(Map<?, ?> request) throws Exception {
    Operation operation = getOperation(request.get("operation"));
    Object[] payloads = ((List<?>) request.get("payloads")).toArray();
    // An unchanged payload keeps its tenured array. The collector would copy a new one while timed.
    for (int index = 0; index < Math.min(payloads.length, operation.inputs.length); index++) {
      if (Arrays.equals((byte[]) payloads[index], (byte[]) operation.inputs[index])) {
        payloads[index] = operation.inputs[index];
      }
    }
    operation.inputs = payloads;
    return Map.of();
  }

  private Object run(Map<?, ?> request) throws Exception {
    String name = (String) request.get("operation");
    Operation operation = getOperation(name);
    int[] order = (int[]) Values.array(Shape.Kind.I32, (List<?>) request.get("order"));
    int[] windows = (int[]) Values.array(Shape.Kind.I32, (List<?>) request.get("windows"));
    long[] times = new long[windows.length / 3];
    List<byte[]> results = new ArrayList<>();
    for (int number = 0; number < times.length; number++) {
      int from = windows[3 * number];
      Object[] window = new Object[windows[3 * number + 1] - from];
      for (int index = 0; index < window.length; index++) {
        window[index] = operation.inputs[order[from + index]];
      }
      times[number] = operation.timeWindow(window, windows[3 * number + 2]);
      if ((Boolean) request.get("overwrite")) {
        for (Object payload : window) {
          Arrays.fill((byte[]) payload, (byte) 0xa5);
        }
      }
      if (number >= (Long) request.get("results_from")) {
        results.add(encodeResult(name, operation.result));
      }
      operation.result = null;
    }
    return Map.of("times", times, "results", results);
  }

  private byte[] encodeResult(String operationName, Object result) throws Exception {
    if (operationName.endsWith("/write")) {
      return ((Bytes) result).toArray();
    }
    boolean isMessage = converter != null && operationName.startsWith("library/");
    Object value = isMessage ? converter.toDomain(result) : result;
    return WireWriter.encode(Values.plain(binding.shape(), value, binding.whole()));
  }

  private Operation getOperation(Object name) throws Exception {
    if (!operations.containsKey(name)) {
      throw new Exception("expected an operation of " + operations.keySet() + ", got " + name);
    }
    return operations.get(name);
  }
}
