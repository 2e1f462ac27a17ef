// nanopb: its generated C structs, written into a reused buffer. Reading allocates strings and
// lists, which the next call releases.
#include <serbench/serbench.hpp>

#include "codec.hpp"

#if SERBENCH_UNTYPED
#include "cases.hpp"
#else
#include "convert.hpp"
#endif

namespace {

#if SERBENCH_UNTYPED
template <class T>
using Nanopb = CaseAdapter;
#else
template <class T>
class Nanopb {
  using Root = convert::Root<T>;

 public:
  using Message = Root::Proto;

  Message to_message(const T& value) { return filled(value, for_messages_); }

  serbench::Bytes serialize(const Message& message) { return codec_.encode(&message); }

  serbench::Bytes serialize_domain(const T& value) {
    for_one_call_.clear();
    return serialize(filled(value, for_one_call_));
  }

  const Message& deserialize(serbench::Bytes input) {
    return *static_cast<const Message*>(codec_.decode(input));
  }

  void to_domain(const Message& message, T& out) { Root::get(message, out); }

 private:
  static Message filled(const T& value, Arena& arena) {
    Message message{};
    Root::put(value, message, arena);
    return message;
  }

  Arena for_messages_;
  Arena for_one_call_;
  Codec codec_{Root::kFields, sizeof(Message)};
};
#endif

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = std::string(NANOPB_VERSION).substr(std::string_view("nanopb-").size()),
      .claims = {"proto2", "proto3"},
      .options = {"PB_ENABLE_MALLOC", "fallback_type:FT_POINTER"},
      .writer = "pb_encode",
      .reader = "pb_release and pb_decode, which checks bounds but not UTF-8",
      .message = serbench::MessageKind::kGenerated,
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Nanopb>("nanopb", facts)});
}
