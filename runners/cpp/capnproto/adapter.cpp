// Cap'n Proto: a built message is already its bytes, so writing one out would time only a copy.
// The message is therefore built on the clock, and reading visits every field, which is also when
// the library checks each pointer.
#include <serbench/serbench.hpp>

#include "framing.hpp"

#if SERBENCH_UNTYPED
#include "dynamic.hpp"
#else
#include "convert.hpp"
#endif

namespace {

#if SERBENCH_UNTYPED
template <class T, class Framing>
using Capnp = dynamic::Adapter<Framing>;
#else
template <class T, class Framing>
class Capnp {
  using Root = convert::Root<T>;
  using Struct = Root::Struct;

 public:
  using Message = T;

  ~Capnp() noexcept = default;

  serbench::Bytes serialize(const T& value) {
    return writer_.write(
        [&](capnp::MessageBuilder& message) { Root::put(value, message.initRoot<Struct>()); });
  }

  Struct::Reader deserialize(serbench::Bytes input) {
    return or_reject([&] {
      const auto root = open(input);
      Root::visit(root);
      return root;
    });
  }

  void to_domain(const Struct::Reader& root, T& out) { Root::get(root, out); }

  void deserialize_domain(serbench::Bytes input, T& out) { deserialize_part(input, out); }

  void deserialize_part(serbench::Bytes input, auto& out) {
    or_reject([&] { Root::get(open(input), out); });
  }

 private:
  Struct::Reader open(serbench::Bytes input) {
    return reader_.emplace(input, unpacked_).message.template getRoot<Struct>();
  }

  Writer<Framing> writer_;
  Scratch unpacked_;
  kj::Maybe<typename Framing::Reader> reader_;
};
#endif

template <class T>
using CapnpFlat = Capnp<T, Flat>;
template <class T>
using CapnpPacked = Capnp<T, Packed>;

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts flat{
      .version = serbench::dotted(CAPNP_VERSION_MAJOR, CAPNP_VERSION_MINOR, CAPNP_VERSION_MICRO),
      .claims = {"encoding"},
      .options = {"reused scratch space"},
      .writer = "MallocMessageBuilder, every setter, then writeMessage",
      .reader = "FlatArrayMessageReader, then every getter",
      .message = serbench::MessageKind::kInPlace,
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .borrows_input = true,
      .exceptions = {{.kind = serbench::Exception::Kind::kInPlaceLayout,
                      .reason = "a message is laid out as its bytes, so it is built on the clock"}},
  };
  serbench::Facts packed = flat;
  packed.claims = {"packed"};
  packed.writer = "MallocMessageBuilder, every setter, then writePackedMessage";
  packed.reader = "PackedMessageReader, then every getter";
  packed.reuses_result = true;
  packed.borrows_input = false;
  return serbench::serve(argc, argv,
                         {serbench::row<CapnpFlat>("capnproto", flat),
                          serbench::row<CapnpPacked>("capnproto-packed", packed)});
}
