// msgpack-cxx: packs structs straight into a reused buffer, and unpacks through a reused zone.
//
// Fields are walked rather than declared with MSGPACK_DEFINE_MAP, which cannot leave a field out
// and builds a std::map of the keys for each record that it reads.
#include <msgpack.hpp>
#include <serbench/serbench.hpp>

#include "node.hpp"

namespace {

template <class Stream>
struct Sink {
  void null() { packer.pack_nil(); }
  void boolean(bool flag) { packer.pack(flag); }
  void int64(std::int64_t number) { packer.pack_int64(number); }
  void uint64(std::uint64_t number) { packer.pack_uint64(number); }
  void float32(float number) { packer.pack_float(number); }
  void float64(double number) { packer.pack_double(number); }
  void string(std::string_view text) { packer.pack(text); }
  void bytes(serbench::Bytes data) {
    packer.pack_bin(data.size()).pack_bin_body(data.chars(), data.size());
  }
  void begin_list(std::size_t count) { packer.pack_array(count); }
  void end_list() {}
  void begin_map(std::size_t count) { packer.pack_map(count); }
  void key(std::string_view text) { string(text); }
  void end_map() {}

  msgpack::packer<Stream> packer;
};

// A large record that the type uses in several places is compiled once.
template <class S>
  requires S::kOutlined
[[gnu::flatten, gnu::noinline]] void emit(Sink<msgpack::sbuffer>& sink, const S& record) {
  serbench::detail::emit_struct(sink, record);
}

// Strings go from the input to the struct, with no copy in the zone between.
bool by_reference(msgpack::type::object_type /*type*/, std::size_t /*size*/, void* /*context*/) {
  return true;
}

[[gnu::flatten, gnu::noinline]] msgpack::object unpack(msgpack::zone& zone, serbench::Bytes input) {
  zone.clear();
  std::size_t end = 0;
  const auto root = msgpack::unpack(zone, input.chars(), input.size(), end, by_reference);
  if (end != input.size()) {
    serbench::reject("bytes are left after the object");
  }
  return root;
}

template <class T>
class Msgpack {
 public:
  using Message = T;
  using Error = msgpack::unpack_error;

  [[gnu::flatten]] serbench::Bytes serialize(const T& message) {
    buffer_.clear();
    Sink<msgpack::sbuffer> sink{buffer_};
    serbench::emit(sink, message);
    return serbench::bytes(buffer_);
  }

  [[gnu::flatten]] const T& deserialize(serbench::Bytes input) {
    serbench::extract(Node{unpack(zone_, input)}, result_);
    return result_;
  }

  void write(const T& message, std::ostream& stream) {
    Sink<std::ostream> sink{stream};
    serbench::emit(sink, message);
  }

  const T& read(std::istream& stream) {
    constexpr std::streamsize kPiece = 16384;
    msgpack::object_handle root;
    while (!unpacker_.next(root)) {
      unpacker_.reserve_buffer(kPiece);
      if (stream.read(unpacker_.buffer(), kPiece).gcount() == 0) {
        serbench::reject("the stream ends inside an object");
      }
      unpacker_.buffer_consumed(stream.gcount());
    }
    serbench::extract(Node{*root}, result_);
    return result_;
  }

 private:
  msgpack::sbuffer buffer_;
  // Clearing a zone keeps only its first chunk.
  msgpack::zone zone_{std::size_t{1} << 20U};
  msgpack::unpacker unpacker_;
  T result_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = msgpack_version(),
      .claims = {"2013", "2017"},
      .options = {"zone with 1 MiB chunks", "unpack_reference_func refers to the input"},
      .writer = "msgpack::packer",
      .reader = "msgpack::unpack, object::as",
      .message = serbench::MessageKind::kStruct,
      .reuses_buffer = true,
      .reuses_result = true,
      .stream = serbench::StreamMode::kNative,
  };
  return serbench::serve(argc, argv, {serbench::row<Msgpack>("msgpack-cxx", facts)});
}
