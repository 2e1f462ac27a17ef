package serbench;

/** Why a request failed, as one of the protocol's kinds of error. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  final String kind;

  private Failure(String kind, String reason) {
    super(reason, null, false, false);
    this.kind = kind;
  }

  /** The library refused the input. */
  public static Failure rejected(String reason) {
    return new Failure("rejected", reason);
  }

  /** What the library read does not fit the type. */
  public static Failure mismatch(String reason) {
    return new Failure("mismatch", reason);
  }

  /** The library has no way to hold the value. */
  public static Failure unsupported(String reason) {
    return new Failure("unsupported", reason);
  }
}
