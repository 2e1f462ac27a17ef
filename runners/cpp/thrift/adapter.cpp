// Apache Thrift: generated classes with templated read() and write(), on protocols that are
// templated on their transport, so that no call on the clock is virtual.
#include <thrift/protocol/TBinaryProtocol.h>
#include <thrift/protocol/TCompactProtocol.h>
#include <thrift/transport/TBufferTransports.h>

#include <memory>
#include <serbench/serbench.hpp>

#include "messages.hpp"
#if SERBENCH_UNTYPED
#include "untyped.hpp"
#endif

namespace {

using apache::thrift::transport::TMemoryBuffer;

template <class Protocol, class T>
class Thrift {
 public:
  using Message = idl::Generated<T>::Type;
  using Error = apache::thrift::TException;

  Message to_message(const T& value) {
    Message message;
    idl::convert(value, message);
    return message;
  }

  serbench::Bytes serialize(const Message& message) {
    output_->resetBuffer();
    message.write(&writer_);
    std::uint8_t* data = nullptr;
    std::uint32_t size = 0;
    output_->getBuffer(&data, &size);
    return serbench::bytes(data, size);
  }

  serbench::Bytes serialize_domain(const T& value) {
    idl::convert(value, scratch_);
    return serialize(scratch_);
  }

  const Message& deserialize(serbench::Bytes input) {
    // A buffer that observes its memory never writes to it.
    input_->resetBuffer(const_cast<std::uint8_t*>(input.data()),
                        static_cast<std::uint32_t>(input.size()), TMemoryBuffer::OBSERVE);
    idl::unset_optionals(result_);
    try {
      result_.read(&reader_);
    } catch (const Error&) {
      // The compact protocol would carry its place in the broken struct into the next one.
      std::destroy_at(&reader_);
      std::construct_at(&reader_, input_);
      throw;
    }
    input_->readEnd();
    return result_;
  }

  void to_domain(const Message& message, T& out) { idl::convert(message, out); }

 private:
  std::shared_ptr<TMemoryBuffer> output_ = std::make_shared<TMemoryBuffer>();
  std::shared_ptr<TMemoryBuffer> input_ = std::make_shared<TMemoryBuffer>();
  Protocol writer_{output_};
  Protocol reader_{input_};
  Message scratch_;
  Message result_;
};

template <class T>
using Binary = Thrift<apache::thrift::protocol::TBinaryProtocolT<TMemoryBuffer>, T>;

template <class T>
using Compact = Thrift<apache::thrift::protocol::TCompactProtocolT<TMemoryBuffer>, T>;

serbench::Facts facts(const std::string& encoding, const std::string& protocol) {
  return {
      .version = PACKAGE_VERSION,
      .claims = {encoding},
      .options = {"--gen cpp:templates,moveable_types"},
      .writer = "write(" + protocol + "<TMemoryBuffer>*)",
      .reader = "read(" + protocol + "<TMemoryBuffer>*)",
      .message = serbench::MessageKind::kGenerated,
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .reuses_result = true,
  };
}

}  // namespace

int main(int argc, char** argv) {
  return serbench::serve(
      argc, argv,
      {serbench::row<Binary>("thrift-binary", facts("binary", "TBinaryProtocolT")),
       serbench::row<Compact>("thrift-compact", facts("compact", "TCompactProtocolT"))});
}
