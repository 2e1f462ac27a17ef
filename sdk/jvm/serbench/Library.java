package serbench;

import java.util.Map;

/** The entry point of a runner, which implements it as the class runner.Rows. */
public interface Library {
  /**
   * The row and type of an adapter. `schema` is a compliance case's schema, or empty. Unless
   * `whole`, only the members with `Member.wanted` need be read.
   */
  record Binding(String row, Shape shape, Map<?, ?> schema, boolean whole) {}

  Facts facts(String row);

  /** Not timed: builds encoders, binds types and reserves buffers. */
  Adapter bind(Binding binding) throws Exception;

  /** Returns whether `thrown` means invalid input. Any other exception is an adapter error. */
  boolean refuses(Exception thrown);
}
