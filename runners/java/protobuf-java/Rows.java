package runner;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.protobuf.UninitializedMessageException;
import java.util.List;
import serbench.Adapter;
import serbench.Facts;
import serbench.Library;
import serbench_proto.SerbenchConverters;

/** The full runtime, with the classes that protoc generates. */
final class Rows implements Library {
  @Override
  public Facts facts(String row) {
    Facts facts = new Facts();
    facts.version = Facts.versionOf(Message.class);
    facts.claims = List.of("proto2", "proto3", "proto3-json");
    facts.writer = "Message.writeTo a CodedOutputStream over an array";
    facts.reader = "Parser.parseFrom";
    facts.message = "generated";
    facts.positional = true;
    facts.reusesBuffer = true;
    facts.except(
        "other", "a message remembers its size, which only end-to-end computes on every write");
    return facts;
  }

  @Override
  public Adapter bind(Binding binding) {
    return SerbenchConverters.makeAdapter(binding);
  }

  @Override
  public boolean refuses(Exception thrown) {
    return thrown instanceof InvalidProtocolBufferException
        || thrown instanceof UninitializedMessageException;
  }
}
