package runner;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import serbench.Adapter;
import serbench.Bytes;
import serbench.Facts;
import serbench.Library;
import serbench.MessageAdapter;
import serbench.Shape;
import serbench.Values;

/** One honest row, and one for each breach that the audit must catch. */
final class Rows implements Library {
  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = System.getProperty("java.version");
    facts.writer = "ObjectOutputStream.writeObject";
    facts.reader = "ObjectInputStream.readObject";
    facts.borrowsInput = row.equals("returns-its-input");
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) {
    Honest honest = new Honest(binding.shape());
    return switch (binding.row()) {
      case "caches-in-prepare" -> new Caching(honest);
      case "returns-a-stored-result" -> new Storing(honest);
      case "drops-a-field" -> new Dropping(honest);
      case "borrows", "returns-its-input" -> new Borrowing(honest);
      case "memoizes-reads" -> new CachingReads(honest, Integer.MAX_VALUE);
      case "caches-last-read" -> new CachingReads(honest, 1);
      case "caches-output-pieces" -> new CachingPieces(honest);
      case "defers-parsing" -> new Deferring(honest);
      default -> honest;
    };
  }

  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof IOException;
  }

  /** The JDK's own serialization, of the plain value. */
  private record Honest(Shape shape) implements Adapter {
    @Override
    public Bytes serialize(Object value) throws IOException {
      Bytes output = new Bytes();
      try (var out = new ObjectOutputStream(output)) {
        out.writeObject(Values.plain(shape, value, true));
      }
      return output;
    }

    @Override
    public Object deserialize(byte[] input) throws IOException, ClassNotFoundException {
      return Values.domain(
          shape, new ObjectInputStream(new ByteArrayInputStream(input)).readObject());
    }
  }

  /** Honest, with the domain value as its message, except where a subclass says otherwise. */
  private static class Cheat implements MessageAdapter<Object> {
    final Honest honest;

    Cheat(Honest honest) {
      this.honest = honest;
    }

    @Override
    public Object toMessage(Object value) throws Exception {
      return value;
    }

    @Override
    public Object toDomain(Object message) throws Exception {
      return message;
    }

    @Override
    public Bytes write(Object message) throws Exception {
      return honest.serialize(message);
    }

    @Override
    public Object read(byte[] input) throws Exception {
      return honest.deserialize(input);
    }
  }

  private static final class Caching extends Cheat {
    Caching(Honest honest) {
      super(honest);
    }

    @Override
    public Object toMessage(Object value) throws IOException {
      return honest.serialize(value);
    }

    @Override
    public Bytes write(Object message) {
      return (Bytes) message;
    }
  }

  private static final class Storing extends Cheat {
    private final Map<ByteBuffer, Object> written = new HashMap<>();
    private Object last;

    Storing(Honest honest) {
      super(honest);
    }

    @Override
    public Bytes write(Object message) throws IOException {
      Bytes output = honest.serialize(message);
      written.put(ByteBuffer.wrap(output.toArray()), message);
      last = message;
      return output;
    }

    @Override
    public Object read(byte[] input) {
      return written.getOrDefault(ByteBuffer.wrap(input), last);
    }
  }

  private static final class Dropping extends Cheat {
    Dropping(Honest honest) {
      super(honest);
    }

    @Override
    public Object toDomain(Object message) {
      Map<Object, Object> fields =
          new HashMap<>((Map<?, ?>) Values.plain(honest.shape(), message, true));
      fields.replace("score", 0.0);
      return Values.domain(honest.shape(), fields);
    }
  }

  /** Keeps the results of up to {@code capacity} payloads. */
  private static final class CachingReads extends Cheat {
    private final Map<String, Object> results = new HashMap<>();
    private final int capacity;

    CachingReads(Honest honest, int capacity) {
      super(honest);
      this.capacity = capacity;
    }

    @Override
    public Object read(byte[] input) throws Exception {
      String key = new String(input, StandardCharsets.ISO_8859_1);
      Object result = results.get(key);
      if (result == null) {
        if (results.size() == capacity) {
          results.clear();
        }
        result = super.read(input);
        results.put(key, result);
      }
      return result;
    }
  }

  /** Keeps each payload in two halves, by the identity of its message. */
  private static final class CachingPieces extends Cheat {
    private final Map<Object, byte[][]> pieces = new IdentityHashMap<>();
    private final Bytes output = new Bytes();

    CachingPieces(Honest honest) {
      super(honest);
    }

    @Override
    public Bytes write(Object message) throws IOException {
      if (!pieces.containsKey(message)) {
        byte[] payload = honest.serialize(message).toArray();
        byte[] head = Arrays.copyOf(payload, payload.length / 2);
        byte[] tail = Arrays.copyOfRange(payload, head.length, payload.length);
        pieces.put(message, new byte[][] {head, tail});
      }
      output.clear();
      for (byte[] piece : pieces.get(message)) {
        output.write(piece);
      }
      return output;
    }
  }

  /** Copies its input, so the borrowing check passes it. */
  private static final class Deferring extends Borrowing {
    Deferring(Honest honest) {
      super(honest);
    }

    @Override
    public Object read(byte[] input) {
      return input.clone();
    }
  }

  /** Leaves the parsing to toDomain, which is not timed. */
  private static class Borrowing extends Cheat {
    Borrowing(Honest honest) {
      super(honest);
    }

    @Override
    public Object read(byte[] input) {
      return input;
    }

    @Override
    public Object toDomain(Object message) throws Exception {
      return honest.deserialize((byte[]) message);
    }
  }
}
