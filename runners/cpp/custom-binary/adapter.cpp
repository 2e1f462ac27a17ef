// The baseline: our own minimal codec.
#include <serbench/serbench.hpp>

#include "codec.hpp"

namespace {

template <serbench::Struct T>
class CustomBinary {
 public:
  using Message = T;

  serbench::Bytes serialize(const Message& message) { return writer_.write(message); }

  const Message& deserialize(serbench::Bytes input) {
    codec::Reader(input).get(result_);
    return result_;
  }

 private:
  codec::Writer writer_;
  Message result_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = "1",
      .writer = "Writer::write",
      .reader = "Reader::get",
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .reuses_result = true,
      .validates_input = false,
  };
  return serbench::serve(argc, argv, {serbench::row<CustomBinary>("custom-binary", facts)});
}
