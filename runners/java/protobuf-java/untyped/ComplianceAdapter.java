package runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import com.google.protobuf.UnknownFieldSet;
import com.google.protobuf.util.JsonFormat;
import java.io.IOException;
import java.util.List;
import serbench.Bytes;
import serbench.Library.Binding;
import serbench.Text;

/** The timed adapter, or proto3 JSON, with a binary message as the domain value. */
public final class ComplianceAdapter extends ProtobufAdapter<Message> {
  private final Message prototype;
  private final boolean isJson;

  @SuppressWarnings("unchecked")
  public ComplianceAdapter(Message prototype, Binding binding) {
    super((Parser<Message>) prototype.getParserForType());
    this.prototype = prototype;
    isJson = "proto3-json".equals(binding.schema().get("version"));
  }

  @Override
  public Bytes write(Message message) throws IOException {
    return isJson
        ? new Bytes().wrap(JsonFormat.printer().print(message).getBytes(UTF_8))
        : super.write(message);
  }

  @Override
  public Message read(byte[] input) throws IOException {
    if (!isJson) {
      return super.read(input);
    }
    Message.Builder builder = prototype.newBuilderForType();
    JsonFormat.parser().merge(Text.of(input), builder);
    return builder.build();
  }

  @Override
  public Message toMessage(Object value) throws IOException {
    return super.read((byte[]) value);
  }

  @Override
  public Object toDomain(Message message) throws IOException {
    return super.write(discardUnknownFields(message)).toArray();
  }

  // DiscardUnknownFieldsParser would keep the unknown numbers of a closed enum.
  private static Message discardUnknownFields(Message message) {
    Message.Builder builder =
        message.toBuilder().setUnknownFields(UnknownFieldSet.getDefaultInstance());
    for (FieldDescriptor field : message.getAllFields().keySet()) {
      Object value = message.getField(field);
      if (value instanceof Message child) {
        builder.setField(field, discardUnknownFields(child));
      } else if (field.getJavaType() == FieldDescriptor.JavaType.MESSAGE) {
        builder.setField(
            field,
            ((List<?>) value).stream().map(item -> discardUnknownFields((Message) item)).toList());
      }
    }
    return builder.build();
  }
}
