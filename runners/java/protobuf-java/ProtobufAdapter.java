package runner;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import java.io.IOException;
import serbench.Bytes;
import serbench.MessageAdapter;

/** The timed calls. Messages are immutable, so each read makes a new one. */
public abstract class ProtobufAdapter<M extends Message> implements MessageAdapter<M> {
  private final Parser<M> parser;
  private final Bytes output = new Bytes();

  protected ProtobufAdapter(Parser<M> parser) {
    this.parser = parser;
  }

  @Override
  public Bytes write(M message) throws IOException {
    int size = message.getSerializedSize();
    message.writeTo(CodedOutputStream.newInstance(output.resize(size), 0, size));
    return output;
  }

  @Override
  public M read(byte[] input) throws IOException {
    return parser.parseFrom(input);
  }
}
