// libcbor: writes and reads its tree of items. The end-to-end scope has no tree: it uses the
// streaming encoder and decoder.
#include <cbor.h>

#include <memory>
#include <serbench/serbench.hpp>

#include "items.hpp"
#include "streaming.hpp"

namespace {

struct Release {
  void operator()(cbor_item_t* item) const { cbor_decref(&item); }
};

template <class T>
class Libcbor {
 public:
  using Message = std::unique_ptr<cbor_item_t, Release>;

  Message to_message(const T& value) {
    Builder builder;
    return Message(serbench::build(builder, value));
  }

  serbench::Bytes serialize(const Message& message) {
    std::size_t size = cbor_serialize(message.get(), buffer_.data(), buffer_.size());
    if (size == 0) {  // The buffer is too small.
      buffer_.resize(cbor_serialized_size(message.get()));
      size = cbor_serialize(message.get(), buffer_.data(), buffer_.size());
    }
    return serbench::bytes(buffer_.data(), size);
  }

  Message deserialize(serbench::Bytes input) {
    cbor_load_result result;
    Message root(cbor_load(input.data(), input.size(), &result));
    if (!root) {
      serbench::reject("cbor_load gave error " + std::to_string(result.error.code));
    }
    require_end(result.read == input.size());
    return root;
  }

  void to_domain(const Message& root, T& out) { serbench::extract(ItemNode{root.get()}, out); }

  serbench::Bytes serialize_domain(const T& value) {
    Sink sink{.buffer = buffer_};
    serbench::emit(sink, value);
    return serbench::bytes(buffer_.data(), sink.size);
  }

  void deserialize_domain(serbench::Bytes input, T& out)
    requires serbench::Struct<T>
  {
    Cursor cursor(input);
    serbench::extract(cursor, out);
    require_end(cursor.done());
  }

 private:
  static void require_end(bool at_end) {
    if (!at_end) {
      serbench::reject("bytes are left after the item");
    }
  }

  serbench::ByteString buffer_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = serbench::dotted(CBOR_MAJOR_VERSION, CBOR_MINOR_VERSION, CBOR_PATCH_VERSION),
      .claims = {"rfc7049", "rfc8949"},
      .writer = "cbor_serialize; end to end, cbor_encode_*",
      .reader = "cbor_load; end to end, cbor_stream_decode, which does not check UTF-8",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Libcbor>("libcbor", facts)});
}
