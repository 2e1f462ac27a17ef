package serbench;

import java.io.OutputStream;
import java.util.Arrays;

/** An adapter's output: a reused buffer to write into, or a handle on the library's own array. */
public final class Bytes extends OutputStream {
  private byte[] data = new byte[4096];
  private int size;

  /** Refers to the first {@code length} bytes of the array, without a copy. */
  public Bytes wrap(byte[] array, int length) {
    data = array;
    size = length;
    return this;
  }

  public Bytes wrap(byte[] array) {
    return wrap(array, array.length);
  }

  public Bytes clear() {
    size = 0;
    return this;
  }

  /** Sets the size, and returns an array of at least that size that keeps the content. */
  public byte[] resize(int length) {
    if (length > data.length) {
      data = Arrays.copyOf(data, Math.max(length, 2 * data.length));
    }
    size = length;
    return data;
  }

  @Override
  public void write(int octet) {
    int position = size;
    resize(position + 1)[position] = (byte) octet;
  }

  @Override
  public void write(byte[] source, int offset, int length) {
    int position = size;
    System.arraycopy(source, offset, resize(position + length), position, length);
  }

  public byte[] toArray() {
    return Arrays.copyOf(data, size);
  }
}
