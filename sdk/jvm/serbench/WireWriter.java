package serbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * Encodes plain values for the protocol. A long[] is packed. It does not write into a Bytes, whose
 * JIT profile belongs to the timed code.
 */
final class WireWriter extends ByteArrayOutputStream {
  // Beyond this, a decimal's plain digits could fill the memory.
  private static final int MAX_PLAIN_SCALE = 10_000;

  private final byte[] scratch = new byte[Long.BYTES];

  static byte[] encode(Object value) {
    WireWriter writer = new WireWriter();
    writer.writeValue(value);
    return writer.toByteArray();
  }

  private void writeValue(Object value) {
    if (value == null) {
      write('n');
    } else if (value instanceof String text) {
      write('s');
      writeSized(encodeUtf8(text));
    } else if (value instanceof Number number) {
      writeNumber(number);
    } else if (value instanceof Boolean flag) {
      write(flag ? 't' : 'f');
    } else if (value instanceof byte[] bytes) {
      write('b');
      writeSized(bytes);
    } else if (value instanceof List<?> items) {
      writeTagged('l', items.size(), 4);
      for (Object item : items) {
        writeValue(item);
      }
    } else if (value instanceof Map<?, ?> members) {
      writeTagged('m', members.size(), 4);
      for (Map.Entry<?, ?> member : members.entrySet()) {
        writeValue(member.getKey());
        writeValue(member.getValue());
      }
    } else if (value instanceof long[] numbers) {
      write('a');
      writeTagged('i', 8L * numbers.length, 4);
      for (long number : numbers) {
        writeInteger(number, 8);
      }
    } else if (value instanceof Tagged tagged) {
      write('g');
      writeSized(encodeUtf8(tagged.name()));
      writeValue(tagged.value());
    } else {
      throw new IllegalArgumentException("no wire encoding for " + value.getClass());
    }
  }

  private void writeNumber(Number number) {
    if (number instanceof Double || number instanceof Float) {
      writeTagged('d', Double.doubleToRawLongBits(number.doubleValue()), 8);
    } else if (number instanceof BigDecimal decimal) {
      boolean plain = Math.abs((long) decimal.scale()) <= MAX_PLAIN_SCALE;
      writeValue(new Tagged("decimal", plain ? decimal.toPlainString() : decimal.toString()));
    } else if (!(number instanceof BigInteger big) || big.bitLength() < 64) {
      writeTagged('i', number.longValue(), 8);
    } else if (big.signum() > 0 && big.bitLength() == 64) {
      writeTagged('u', big.longValue(), 8);
    } else {
      write('z');
      writeSized(encodeUtf8(big.toString()));
    }
  }

  // getBytes turns half a surrogate pair into '?', which would hide what the library read.
  private static byte[] encodeUtf8(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (new String(bytes, UTF_8).equals(text)) {
      return bytes;
    }
    ByteArrayOutputStream exact = new ByteArrayOutputStream();
    for (int point : text.codePoints().toArray()) {
      if (Character.getType(point) == Character.SURROGATE) {
        exact.write(0xed);
        exact.write(0x80 | point >> 6 & 0x3f);
        exact.write(0x80 | point & 0x3f);
      } else {
        exact.writeBytes(Character.toString(point).getBytes(UTF_8));
      }
    }
    return exact.toByteArray();
  }

  void writeSized(byte[] bytes) {
    writeInteger(bytes.length, 4);
    writeBytes(bytes);
  }

  private void writeTagged(char tag, long number, int width) {
    write(tag);
    writeInteger(number, width);
  }

  private void writeInteger(long number, int width) {
    for (int shift = 0; shift < 8 * width; shift += 8) {
      scratch[shift / 8] = (byte) (number >> shift);
    }
    write(scratch, 0, width);
  }
}
