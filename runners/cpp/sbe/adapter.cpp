// SBE, with the codecs that sbe-tool generates: rows go through flyweights on the clock.
#include <serbench/serbench.hpp>

#include "framing.hpp"

#if SERBENCH_UNTYPED
#include "cases.hpp"
#else
#include "convert.hpp"
#endif

namespace {

#if SERBENCH_UNTYPED
template <class T>
using Sbe = cases::Adapter;
#else
template <class T>
class Sbe {
  using Root = convert::Root<T>;
  using Flyweight = Root::Flyweight;

 public:
  using Message = T;

  serbench::Bytes serialize(const T& value) {
    return writer_.write<Flyweight>([&](Flyweight& message) { Root::put(value, message); });
  }

  const T& deserialize(serbench::Bytes input) {
    deserialize_part(input, result_);
    return result_;
  }

  // Fields that `out` lacks are skipped.
  void deserialize_part(serbench::Bytes input, auto& out) {
    framing::read<Flyweight>(input, [&](Flyweight& message) { Root::get(message, out); });
  }

 private:
  framing::Writer writer_;
  T result_;
};
#endif

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = SBE_TOOL_VERSION,
      .claims = {"1.0"},
      .options = {"32-bit counts and lengths", "a nested record is a group of one"},
      .writer = "wrapAndApplyHeader, then every setter",
      .reader = "wrapForDecode, then every getter, with bounds checks",
      .message = serbench::MessageKind::kInPlace,
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .reuses_result = true,
      .exceptions = {{.kind = serbench::Exception::Kind::kLayoutConversion,
                      .reason = "rows go into flyweights, and come back from them, on the clock"}},
  };
  return serbench::serve(argc, argv, {serbench::row<Sbe>("sbe", facts)});
}
