package runner;

import com.amazon.ion.IonDatagram;
import com.amazon.ion.IonException;
import com.amazon.ion.IonReader;
import com.amazon.ion.IonSystem;
import com.amazon.ion.IonWriter;
import com.amazon.ion.system.IonBinaryWriterBuilder;
import com.amazon.ion.system.IonReaderBuilder;
import com.amazon.ion.system.IonSystemBuilder;
import com.amazon.ion.system.IonTextWriterBuilder;
import com.amazon.ion.util.JarInfo;
import java.io.IOException;
import java.util.List;
import serbench.Adapter;
import serbench.Bytes;
import serbench.Facts;
import serbench.Library;
import serbench.MessageAdapter;
import serbench.Shape;

/** Ion: the DOM in the library scope, and the streaming API from and to the domain. */
final class Rows implements Library {
  private static final String TEXT = "ion-java-text";

  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = new JarInfo().getProjectVersion();
    facts.claims = List.of(row.equals(TEXT) ? "1.0-text" : "1.0-binary");
    facts.writer = "IonValue.writeTo; end-to-end, IonWriter";
    facts.reader = "IonLoader.load; end-to-end, IonReader";
    facts.message = "DOM";
    facts.reusesBuffer = true;
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) {
    return new Ion(binding.shape(), binding.row().equals(TEXT));
  }

  // Its Timestamp, for one, refuses a date with an IllegalArgumentException.
  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof IonException || thrown instanceof IllegalArgumentException;
  }

  private static final class Ion implements MessageAdapter<IonDatagram> {
    private final Shape shape;
    private final IonSystem system = IonSystemBuilder.standard().build();
    private final IonReaderBuilder readers = IonReaderBuilder.standard().immutable();
    private final Bytes output = new Bytes();
    // After `finish`, it starts a new stream with a symbol table of its own.
    private final IonWriter writer;

    Ion(Shape shape, boolean text) {
      this.shape = shape;
      writer =
          text
              ? IonTextWriterBuilder.standard().build(output)
              : IonBinaryWriterBuilder.standard().build(output);
    }

    @Override
    public Bytes write(IonDatagram message) throws IOException {
      output.clear();
      message.writeTo(writer);
      writer.finish();
      return output;
    }

    @Override
    public IonDatagram read(byte[] input) {
      return system.getLoader().load(input);
    }

    @Override
    public Bytes serialize(Object value) throws IOException {
      output.clear();
      Convert.write(shape, value, writer);
      writer.finish();
      return output;
    }

    @Override
    public Object deserialize(byte[] input) throws IOException {
      try (IonReader reader = readers.build(input)) {
        return Convert.readStream(shape, reader);
      }
    }

    @Override
    public IonDatagram toMessage(Object value) throws IOException {
      IonDatagram message = system.newDatagram();
      try (IonWriter into = system.newWriter(message)) {
        Convert.write(shape, value, into);
      }
      return message;
    }

    @Override
    public Object toDomain(IonDatagram message) throws IOException {
      try (IonReader reader = readers.build(message)) {
        return Convert.readStream(shape, reader);
      }
    }
  }
}
