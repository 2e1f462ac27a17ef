package serbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** For a library that reads only a String. */
public final class Text {
  private static final char REPLACEMENT = 0xfffd;

  private Text() {}

  /**
   * Decodes UTF-8. Invalid bytes cannot reach such a library, so they are `unsupported`, neither
   * accepted nor rejected. On Latin-1 text the check costs nothing.
   */
  public static String of(byte[] input) {
    String text = new String(input, UTF_8);
    if (text.indexOf(REPLACEMENT) >= 0 && !Arrays.equals(text.getBytes(UTF_8), input)) {
      throw Failure.unsupported("the library reads a String, and the input is not valid UTF-8");
    }
    return text;
  }
}
