package serbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Decodes the protocol's values into plain ones: null, Boolean, Long, BigInteger, Double, String,
 * byte[], List, Map and Tagged. It shifts bytes itself, since a ByteBuffer is slow until it is
 * compiled.
 */
final class WireReader {
  private final byte[] data;
  private int position;

  private WireReader(byte[] data) {
    this.data = data;
  }

  static Object decode(byte[] data) {
    return new WireReader(data).readValue();
  }

  private Object readValue() {
    return readValue(data[position++]);
  }

  private int readInt32() {
    int low = data[position] & 0xff | (data[position + 1] & 0xff) << 8;
    int high = data[position + 2] & 0xff | data[position + 3] << 8;
    position += 4;
    return low | high << 16;
  }

  private long readInt64() {
    return readInt32() & 0xffffffffL | (long) readInt32() << 32;
  }

  private Object readValue(int tag) {
    return switch (tag) {
      case 'n' -> null;
      case 't' -> true;
      case 'f' -> false;
      case 'j' -> (long) readInt32();
      case 'i' -> readInt64();
      case 'u' -> Values.unsigned(readInt64());
      case 'z' -> new BigInteger(readText());
      case 'e' -> (double) Float.intBitsToFloat(readInt32());
      case 'd' -> Double.longBitsToDouble(readInt64());
      case 's' -> readText();
      case 'b' -> readBytes();
      case 'l' -> readList();
      case 'm' -> readMap();
      case 'a' -> readPacked();
      case 'g' -> new Tagged(readText(), readValue());
      default -> throw new IllegalArgumentException("unknown wire tag " + tag);
    };
  }

  private String readText() {
    return new String(readBytes(), UTF_8);
  }

  private byte[] readBytes() {
    int size = readInt32();
    position += size;
    return Arrays.copyOfRange(data, position - size, position);
  }

  private List<Object> readList() {
    int count = readInt32();
    List<Object> items = new ArrayList<>(count);
    for (; count > 0; count--) {
      items.add(readValue());
    }
    return items;
  }

  private Map<Object, Object> readMap() {
    Map<Object, Object> members = new LinkedHashMap<>();
    for (int count = readInt32(); count > 0; count--) {
      members.put(readValue(), readValue());
    }
    return members;
  }

  private List<Object> readPacked() {
    int tag = data[position++];
    int size = readInt32();
    List<Object> items = new ArrayList<>();
    for (int end = position + size; position < end; ) {
      items.add(readValue(tag));
    }
    return items;
  }
}
