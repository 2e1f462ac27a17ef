package serbench;

/** A generated domain class. A union is one of which a single field is not null. */
public interface Struct {
  /** The field at this index, boxed. */
  Object field(int index);
}
