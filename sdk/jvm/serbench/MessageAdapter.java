package serbench;

/**
 * An adapter for a library with messages of its own. The library scope times `write` and `read`.
 * End-to-end times `serialize` and `deserialize`, to override where there is a more direct route.
 */
public interface MessageAdapter<M> extends Adapter {
  M toMessage(Object value) throws Exception;

  Object toDomain(M message) throws Exception;

  Bytes write(M message) throws Exception;

  M read(byte[] input) throws Exception;

  @Override
  default Bytes serialize(Object value) throws Exception {
    return write(toMessage(value));
  }

  @Override
  default Object deserialize(byte[] input) throws Exception {
    return toDomain(read(input));
  }
}
