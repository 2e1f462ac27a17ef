// Boost.Serialization's binary archive. It has only a stream API, so its bytes pass through stream
// buffers on memory.
#include <boost/archive/binary_iarchive.hpp>
#include <boost/archive/binary_oarchive.hpp>
#include <boost/serialization/map.hpp>
#include <boost/serialization/optional.hpp>
#include <boost/serialization/shared_ptr.hpp>
#include <boost/serialization/std_variant.hpp>
#include <boost/serialization/string.hpp>
#include <boost/serialization/vector.hpp>
#include <boost/serialization/weak_ptr.hpp>
#include <boost/version.hpp>
#include <serbench/serbench.hpp>

// Boost 1.90's shared_ptr_helper.hpp declares this class by accident, in an overload of `load`
// that then makes a std::optional of it whenever an optional is read.
class boost::serialization::U {};

// Records that pointers lead to keep the library's defaults, which track them.
template <class S>
concept Unshared = serbench::Struct<S> && !requires { S::kShared; };

// BOOST_CLASS_IMPLEMENTATION and BOOST_CLASS_TRACKING, for every other struct at once.
template <Unshared S>
struct boost::serialization::implementation_level_impl<const S> : mpl::int_<object_serializable> {};

template <Unshared S>
struct boost::serialization::tracking_level<S> : mpl::int_<track_never> {};

namespace types {

template <class Archive, serbench::Struct S>
void serialize(Archive& archive, S& value, unsigned /*version*/) {
  serbench::for_each_field(value, [&](auto /*field*/, auto& member) { archive & member; });
}

}  // namespace types

namespace {

constexpr unsigned kFlags = boost::archive::no_header | boost::archive::no_codecvt;

// An archive describes each container class only once, so every message needs its own archive.
template <class T>
class BoostSerialization {
 public:
  using Message = T;
  using Error = boost::archive::archive_exception;
  static constexpr bool kKeepsIdentity = true;

  serbench::Bytes serialize(const Message& message) {
    boost::archive::binary_oarchive archive(*sink_.restart().rdbuf(), kFlags);
    archive << message;
    return sink_.written();
  }

  const Message& deserialize(serbench::Bytes input) {
    boost::archive::binary_iarchive archive(*source_.restart(input).rdbuf(), kFlags);
    archive >> result_;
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
      .version =
          serbench::dotted(BOOST_VERSION / 100000, BOOST_VERSION / 100 % 1000, BOOST_VERSION % 100),
      .options = {"no_header", "no_codecvt",
                  "unshared structs are object_serializable and track_never"},
      .writer = "boost::archive::binary_oarchive",
      .reader = "boost::archive::binary_iarchive",
      .fields = serbench::Fields::kPositional,
      .reuses_buffer = true,
      .reuses_result = true,
      .validates_input = false,
  };
  return serbench::serve(argc, argv,
                         {serbench::row<BoostSerialization>("boost-serialization", facts)});
}
