package serbench;

/**
 * Calls to one library, for one type, whose messages are the domain values themselves. Both methods
 * are timed, and a result need only stay valid until the next call.
 */
public interface Adapter {
  Bytes serialize(Object value) throws Exception;

  /** Must not modify `input`. */
  Object deserialize(byte[] input) throws Exception;
}
