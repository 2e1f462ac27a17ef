// cereal's binary archive. It has only a stream API, so its bytes pass through streams on memory.
#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <cereal/version.hpp>
#include <serbench/serbench.hpp>

namespace types {

template <class Archive, serbench::Struct S>
void serialize(Archive& archive, S& value) {
  serbench::for_each_field(value, [&](auto /*field*/, auto& member) { archive(member); });
}

}  // namespace types

namespace {

template <class T>
class Cereal {
 public:
  using Message = T;
  using Error = cereal::Exception;

  serbench::Bytes serialize(const Message& message) {
    sink_.restart();
    writer_(message);
    return sink_.written();
  }

  const Message& deserialize(serbench::Bytes input) {
    source_.restart(input);
    reader_(result_);
    return result_;
  }

 private:
  serbench::Sink sink_;
  serbench::Source source_;
  // An archive remembers only pointers and class versions. With neither, each message stands alone.
  cereal::BinaryOutputArchive writer_{sink_.restart()};
  cereal::BinaryInputArchive reader_{source_.restart({})};
  Message result_;
};

// An archive remembers each pointer for as long as it lives, so every graph needs its own.
template <serbench::Graph T>
class Cereal<T> {
 public:
  using Message = T;
  using Error = cereal::Exception;
  static constexpr bool kKeepsIdentity = true;

  serbench::Bytes serialize(const Message& message) {
    cereal::BinaryOutputArchive{sink_.restart()}(message);
    return sink_.written();
  }

  const Message& deserialize(serbench::Bytes input) {
    cereal::BinaryInputArchive{source_.restart(input)}(result_);
    return result_;
  }

 private:
  serbench::Sink sink_;
  serbench::Source source_;
  Message result_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = serbench::dotted(CEREAL_VERSION_MAJOR, CEREAL_VERSION_MINOR, CEREAL_VERSION_PATCH),
      .writer = "cereal::BinaryOutputArchive",
      .reader = "cereal::BinaryInputArchive",
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .reuses_result = true,
      .validates_input = false,
  };
  return serbench::serve(argc, argv, {serbench::row<Cereal>("cereal", facts)});
}
