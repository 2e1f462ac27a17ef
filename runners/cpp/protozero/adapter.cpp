// protozero has no message type: it writes straight from the struct, and reads as a cursor.
#include <protozero/version.hpp>
#include <serbench/serbench.hpp>

#if SERBENCH_UNTYPED
#include "cases.hpp"
#else
#include "convert.hpp"
#endif

namespace {

#if SERBENCH_UNTYPED
template <class T>
using Protozero = convert::CaseAdapter;
#else
template <class T>
class Protozero {
  using Root = convert::Root<T>;

 public:
  using Message = T;
  using Error = protozero::exception;

  [[gnu::flatten]] serbench::Bytes serialize(const T& value) {
    return convert::write_into(space_, [&](convert::Out& out) { Root::put_fields(out, value); });
  }

  [[gnu::flatten]] protozero::pbf_reader deserialize(serbench::Bytes input) {
    const protozero::pbf_reader reader(input.chars(), input.size());
    Root::visit_fields(reader);
    return reader;
  }

  void to_domain(const protozero::pbf_reader& reader, T& out) { Root::get_fields(reader, out); }

  [[gnu::flatten]] void deserialize_domain(serbench::Bytes input, T& out) {
    Root::get_fields({input.chars(), input.size()}, out);
  }

 private:
  std::vector<char> space_;
};
#endif

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = PROTOZERO_VERSION_STRING,
      .claims = {"proto2", "proto3"},
      .options = {"fixed_size_buffer_adaptor"},
      .writer = "basic_pbf_writer",
      .reader = "pbf_reader over every field, which checks bounds but not UTF-8",
      .message = serbench::MessageKind::kInPlace,
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .borrows_input = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Protozero>("protozero", facts)});
}
