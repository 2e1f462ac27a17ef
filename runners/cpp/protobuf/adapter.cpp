// protobuf: protoc's classes, with a reused message, a new one for each call, or a new one on a
// reused arena.
#include <google/protobuf/stubs/common.h>

#include <serbench/serbench.hpp>

#include "convert.hpp"
#include "storage.hpp"

#if SERBENCH_UNTYPED
#include "cases.hpp"
#endif

namespace {

template <class T, template <class> class Storage>
class Protobuf {
  using Root = convert::Root<T>;
  using Proto = Root::Proto;

 public:
  using Message = Storage<Proto>::Handle;

  Protobuf() : Protobuf(Proto::default_instance()) {}
  explicit Protobuf(const Proto& prototype) : storage_(prototype) {}

  Message to_message(const T& value) {
    Message message = storage_.make();
    Root::put(value, *message);
    return message;
  }

  const std::string& serialize(const Message& message) { return to_buffer(*message); }
  const std::string& serialize_domain(const T& value) { return to_buffer(filled(value)); }

  const Proto& deserialize(serbench::Bytes input) {
    Proto& message = storage_.scratch();
    check(message.ParseFromString(input.text()), "ParseFromString failed");
    return message;
  }

  void to_domain(const Proto& message, T& out) { Root::get(message, out); }

  void write(const Message& message, std::ostream& sink) { to_stream(*message, sink); }
  void write_domain(const T& value, std::ostream& sink) { to_stream(filled(value), sink); }

  const Proto& read(std::istream& source) {
    Proto& message = storage_.scratch();
    check(message.ParseFromIstream(&source), "ParseFromIstream failed");
    return message;
  }

 private:
  static void check(bool succeeded, std::string_view failure) {
    if (!succeeded) {
      serbench::reject(failure);
    }
  }

  const Proto& filled(const T& value) {
    Proto& message = storage_.scratch();
    if constexpr (!Storage<Proto>::kScratchIsClear) {
      message.Clear();
    }
    Root::put(value, message);
    return message;
  }

  const std::string& to_buffer(const Proto& message) {
    check(message.SerializeToString(&buffer_), "SerializeToString failed");
    return buffer_;
  }

  static void to_stream(const Proto& message, std::ostream& sink) {
    check(message.SerializeToOstream(&sink), "SerializeToOstream failed");
  }

  Storage<Proto> storage_;
  std::string buffer_;
};

#if SERBENCH_UNTYPED
template <class T, template <class> class Storage>
using Adapter = CaseAdapter<Protobuf<T, Storage>>;
#else
template <class T, template <class> class Storage>
using Adapter = Protobuf<T, Storage>;
#endif

template <class T>
using Reused = Adapter<T, ReusedOnHeap>;
template <class T>
using Fresh = Adapter<T, FreshOnHeap>;
template <class T>
using WithArena = Adapter<T, OnArena>;

serbench::Facts facts(std::vector<std::string> options) {
  constexpr long kVersion = GOOGLE_PROTOBUF_VERSION;
  if (SERBENCH_UNTYPED) {
    options.emplace_back("JSON without allow_legacy_nonconformant_behavior");
  }
  return {
      .version = serbench::dotted(kVersion / 1000000, kVersion / 1000 % 1000, kVersion % 1000),
      .claims = {"proto2", "proto3", "proto3-json"},
      .options = std::move(options),
      .writer = "SerializeToString",
      .reader = "ParseFromString",
      .message = serbench::MessageKind::kGenerated,
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .reuses_result = true,
      .stream = serbench::StreamMode::kNative,
  };
}

}  // namespace

int main(int argc, char** argv) {
  serbench::Facts fresh = facts({"a new heap message for each call"});
  fresh.reuses_result = false;
  return serbench::serve(
      argc, argv,
      {serbench::row<Reused>("protobuf", facts({"one heap message, reused by every call"})),
       serbench::row<Fresh>("protobuf-fresh", fresh),
       serbench::row<WithArena>("protobuf-arena",
                                facts({"a new message for each call, on an Arena with a reused "
                                       "first block"}))});
}
