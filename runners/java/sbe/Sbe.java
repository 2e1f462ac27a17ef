package runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.agrona.concurrent.UnsafeBuffer;
import serbench.Adapter;
import serbench.Bytes;

/** A message behind its header, in a buffer that is reused. */
abstract class Sbe implements Adapter {
  final UnsafeBuffer target = new UnsafeBuffer(new byte[1024]);
  final UnsafeBuffer source = new UnsafeBuffer();
  // For a decoder's `wrap` methods, which point it at a slice of the input.
  final UnsafeBuffer view = new UnsafeBuffer();
  private final Bytes output = new Bytes();

  /** Writes the value into `target`, and returns its length. */
  abstract int put(Object value);

  /** Reads a value from `source`. */
  abstract Object get();

  // A flyweight checks its bounds, and cannot grow its buffer.
  @Override
  public Bytes serialize(Object value) {
    while (true) {
      try {
        return output.wrap(target.byteArray(), put(value));
      } catch (IndexOutOfBoundsException full) {
        target.wrap(new byte[2 * target.capacity()]);
      }
    }
  }

  @Override
  public Object deserialize(byte[] input) {
    source.wrap(input);
    return get();
  }

  final String viewString() {
    return new String(view.byteArray(), view.wrapAdjustment(), view.capacity(), UTF_8);
  }

  final byte[] viewBytes() {
    byte[] bytes = new byte[view.capacity()];
    view.getBytes(0, bytes);
    return bytes;
  }
}
