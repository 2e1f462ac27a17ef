package runner;

import io.protostuff.LinkedBuffer;
import io.protostuff.ProtostuffException;
import io.protostuff.ProtostuffIOUtil;
import io.protostuff.Schema;
import io.protostuff.runtime.DefaultIdStrategy;
import io.protostuff.runtime.IdStrategy;
import io.protostuff.runtime.RuntimeSchema;
import java.io.IOException;
import java.util.List;
import serbench.Adapter;
import serbench.Bytes;
import serbench.Facts;
import serbench.Library;

/** Protostuff's own format, with a runtime schema and a LinkedBuffer that is reused. */
final class Rows implements Library {
  // By default an empty list comes back as null, and a null in a list is dropped.
  private static final int FLAGS =
      IdStrategy.DEFAULT_FLAGS
          | IdStrategy.COLLECTION_SCHEMA_ON_REPEATED_FIELDS
          | IdStrategy.PRESERVE_NULL_ELEMENTS;

  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = Facts.versionOf(ProtostuffIOUtil.class);
    facts.options = List.of("COLLECTION_SCHEMA_ON_REPEATED_FIELDS", "PRESERVE_NULL_ELEMENTS");
    facts.writer = "ProtostuffIOUtil.writeTo";
    facts.reader = "ProtostuffIOUtil.mergeFrom";
    facts.positional = true;
    facts.reusesBuffer = true;
    return facts;
  }

  @Override
  @SuppressWarnings("unchecked")
  public Adapter bind(Binding binding) {
    Schema<Object> schema =
        RuntimeSchema.getSchema((Class<Object>) binding.shape().type, new DefaultIdStrategy(FLAGS));
    // What outgrows the first block goes into new blocks of 512 bytes on every call.
    LinkedBuffer buffer = LinkedBuffer.allocate(1 << 20);
    Bytes output = new Bytes();
    return new Adapter() {
      @Override
      public Bytes serialize(Object value) throws IOException {
        ProtostuffIOUtil.writeTo(output.clear(), value, schema, buffer.clear());
        return output;
      }

      @Override
      public Object deserialize(byte[] input) {
        Object value = schema.newMessage();
        ProtostuffIOUtil.mergeFrom(input, value, schema);
        return value;
      }
    };
  }

  @Override
  public boolean refuses(Exception thrown) {
    return thrown.getCause() instanceof ProtostuffException;
  }
}
