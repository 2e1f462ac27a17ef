package runner;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.math.BigInteger;
import serbench.Values;

/** Converts the scalars whose domain type is not protobuf's. */
public final class Elements {
  private Elements() {}

  public static int putU32(long value) {
    return (int) value;
  }

  public static long getU32(int bits) {
    return Integer.toUnsignedLong(bits);
  }

  public static long putU64(BigInteger value) {
    return value.longValue();
  }

  public static BigInteger getU64(long bits) {
    return Values.unsigned(bits);
  }

  public static ByteString putBytes(byte[] value) {
    return UnsafeByteOperations.unsafeWrap(value);
  }

  public static byte[] getBytes(ByteString bytes) {
    return bytes.toByteArray();
  }
}
