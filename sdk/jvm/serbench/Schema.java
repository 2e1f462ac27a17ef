package serbench;

import java.util.List;

/** The generated description of a build's domain classes. */
public interface Schema {
  /** Returns the ids of the types that are timed. */
  List<String> getRootIds();

  /** Returns the shape of a root. Only the classes of that root are loaded. */
  Shape getRoot(String id);

  /** Creates an instance of the message with the index `message`. */
  Object makeStruct(int message, Object[] fields);

  /** Converts `bits` to the language's unsigned 64-bit type. */
  Object toUnsigned(long bits);

  long toBits(Object unsigned);
}
