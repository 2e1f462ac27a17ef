// msgpack-c: packs its objects, or a struct directly, into a reused buffer, and unpacks into a
// reused zone.
#include <msgpack.h>

#include <memory>
#include <serbench/serbench.hpp>

#include "objects.hpp"

namespace {

struct Free {
  void operator()(msgpack_sbuffer* buffer) const { msgpack_sbuffer_free(buffer); }
  void operator()(msgpack_zone* zone) const { msgpack_zone_free(zone); }
};

struct Sink {
  void null() { msgpack_pack_nil(&packer); }
  void boolean(bool flag) { flag ? msgpack_pack_true(&packer) : msgpack_pack_false(&packer); }
  void int64(std::int64_t number) { msgpack_pack_int64(&packer, number); }
  void uint64(std::uint64_t number) { msgpack_pack_uint64(&packer, number); }
  void float32(float number) { msgpack_pack_float(&packer, number); }
  void float64(double number) { msgpack_pack_double(&packer, number); }
  void string(std::string_view text) {
    msgpack_pack_str_with_body(&packer, text.data(), text.size());
  }
  void bytes(serbench::Bytes data) {
    msgpack_pack_bin_with_body(&packer, data.data(), data.size());
  }
  void begin_list(std::size_t count) { msgpack_pack_array(&packer, count); }
  void end_list() {}
  void begin_map(std::size_t count) { msgpack_pack_map(&packer, count); }
  void key(std::string_view text) { string(text); }
  void end_map() {}

  msgpack_packer packer;
};

template <class T>
class MsgpackC {
 public:
  using Message = msgpack_object;

  Message to_message(const T& value) {
    Builder builder{for_messages_.get()};
    return serbench::build(builder, value);
  }

  serbench::Bytes serialize(const Message& message) {
    msgpack_packer packer = fresh_packer();
    if (msgpack_pack_object(&packer, message) != 0) {
      serbench::reject("msgpack_pack_object failed");
    }
    return serbench::bytes(buffer_->data, buffer_->size);
  }

  [[gnu::flatten]] serbench::Bytes serialize_domain(const T& value) {
    Sink sink{fresh_packer()};
    serbench::emit(sink, value);
    return serbench::bytes(buffer_->data, buffer_->size);
  }

  // msgpack_unpack_next, which the header prefers, makes a new zone for each call.
  msgpack_object deserialize(serbench::Bytes input) {
    msgpack_zone_clear(for_reading_.get());
    msgpack_object root;
    const msgpack_unpack_return outcome =
        msgpack_unpack(input.chars(), input.size(), nullptr, for_reading_.get(), &root);
    if (outcome != MSGPACK_UNPACK_SUCCESS) {
      serbench::reject("msgpack_unpack returned " + std::to_string(outcome));
    }
    return root;
  }

  [[gnu::flatten]] void to_domain(const msgpack_object& root, T& out) {
    serbench::extract(Node{&root}, out);
  }

 private:
  msgpack_packer fresh_packer() {
    msgpack_sbuffer_clear(buffer_.get());
    msgpack_packer packer;
    msgpack_packer_init(&packer, buffer_.get(), msgpack_sbuffer_write);
    return packer;
  }

  std::unique_ptr<msgpack_sbuffer, Free> buffer_{msgpack_sbuffer_new()};
  std::unique_ptr<msgpack_zone, Free> for_messages_{msgpack_zone_new(MSGPACK_ZONE_CHUNK_SIZE)};
  // Clearing a zone keeps only its first chunk.
  std::unique_ptr<msgpack_zone, Free> for_reading_{msgpack_zone_new(std::size_t{1} << 20U)};
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = msgpack_version(),
      .claims = {"2013", "2017"},
      .options = {"zone with 1 MiB chunks"},
      .writer = "msgpack_pack_object",
      .reader = "msgpack_unpack",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
      .reuses_result = true,
      .borrows_input = true,
  };
  return serbench::serve(argc, argv, {serbench::row<MsgpackC>("msgpack-c", facts)});
}
