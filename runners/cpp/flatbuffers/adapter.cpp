// FlatBuffers has no message apart from its buffer, so the buffer is built on the clock. Reading
// verifies it and then visits every field.
#include <flatbuffers/flatbuffers.h>

#include <serbench/serbench.hpp>

#include "flex.hpp"

#if SERBENCH_UNTYPED
#include "reflected.hpp"
#else
#include "convert.hpp"
#endif

namespace {

#if SERBENCH_UNTYPED
template <class T>
using Flatbuffers = reflected::Adapter;
#else
template <class T>
class Flatbuffers {
  using Root = convert::Root<T>;
  using Flat = Root::Flat;

 public:
  using Message = T;

  serbench::Bytes serialize(const T& value) {
    flatbuffers::FlatBufferBuilder& builder = writer_.builder;
    builder.Clear();
    builder.Finish(Root::put(writer_, value));
    return serbench::bytes(builder.GetBufferPointer(), builder.GetSize());
  }

  const Flat& deserialize(serbench::Bytes input) {
    const Flat& root = verified(input);
    Root::visit(root);
    return root;
  }

  void to_domain(const Flat& root, T& out) { Root::get(root, out); }
  void deserialize_domain(serbench::Bytes input, T& out) { Root::get(verified(input), out); }
  void deserialize_part(serbench::Bytes input, auto& out) { Root::get(verified(input), out); }

 private:
  [[gnu::flatten, gnu::noinline]] static const Flat& verified(serbench::Bytes input) {
    // The default of a million tables would refuse large batches.
    const auto max_tables = static_cast<flatbuffers::uoffset_t>(input.size());
    flatbuffers::Verifier verifier(input.data(), input.size(), {.max_tables = max_tables});
    if (!verifier.VerifyBuffer<Flat>()) {
      serbench::reject("the verifier refused the buffer");
    }
    return *flatbuffers::GetRoot<Flat>(input.data());
  }

  convert::Writer writer_;
};
#endif

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts tables{
      .version = serbench::dotted(FLATBUFFERS_VERSION_MAJOR, FLATBUFFERS_VERSION_MINOR,
                                  FLATBUFFERS_VERSION_REVISION),
      .claims = {"tables", "file-identifier"},
      .options = {"max_tables follows the buffer's size", "floats default to null, to keep -0.0"},
      .writer = "FlatBufferBuilder, through the generated Create functions",
      .reader = "Verifier::VerifyBuffer, then every accessor",
      .message = serbench::MessageKind::kInPlace,
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .borrows_input = true,
  };
  const serbench::Facts flexible{
      .version = tables.version,
      .claims = {"flexbuffers"},
      .writer = "flexbuffers::Builder",
      .reader = "flexbuffers::VerifyBuffer, then every value",
      .message = serbench::MessageKind::kInPlace,
      .reuses_buffer = true,
      .borrows_input = true,
  };
  return serbench::serve(argc, argv,
                         {serbench::row<Flatbuffers>("flatbuffers", tables),
                          serbench::row<flex::Adapter>("flexbuffers", flexible)});
}
