package serbench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a row declares about itself. docs/protocol.md gives the meanings. */
public final class Facts {
  public String version = "";
  public List<String> claims = List.of();
  public List<String> options = List.of();
  public String writer = "";
  public String reader = "";
  public String message = "struct";
  public boolean positional;
  public boolean reusesBuffer;
  public boolean reusesResult;
  public boolean borrowsInput;
  public boolean validatesInput = true;

  private final List<Object> exceptions = new ArrayList<>();

  /** Returns the version of the jar that holds `member`, for a library with no version API. */
  public static String versionOf(Class<?> member) {
    return versionOf(member.getProtectionDomain().getCodeSource().getLocation().getPath());
  }

  /** Returns the version in a jar's file name. */
  public static String versionOf(String jar) {
    return jar.substring(jar.lastIndexOf('-') + 1, jar.length() - ".jar".length());
  }

  /** Declares a departure from the timing contract. */
  public void except(String kind, String reason) {
    exceptions.add(Map.of("kind", kind, "reason", reason));
  }

  Map<String, Object> toMap() {
    Map<String, Object> frame = new LinkedHashMap<>();
    frame.put("protocol", 2);
    frame.put("version", version);
    frame.put("claims", claims);
    frame.put("options", options);
    frame.put("writer", writer);
    frame.put("reader", reader);
    frame.put("message", message);
    frame.put("fields", positional ? "positional" : "named");
    frame.put("reuses_buffer", reusesBuffer);
    frame.put("reuses_result", reusesResult);
    frame.put("borrows_input", borrowsInput);
    frame.put("validates_input", validatesInput);
    frame.put("stream_mode", "");
    frame.put("exceptions", exceptions);
    return frame;
  }
}
