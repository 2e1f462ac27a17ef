// Boost.JSON: its DOM in a monotonic resource, with the parser and the serializer reused.
// End to end, plain records go without the DOM.
#include <array>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse_into.hpp>
#include <boost/json/parser.hpp>
#include <boost/json/serializer.hpp>
#include <boost/json/stream_parser.hpp>
#include <boost/version.hpp>
#include <memory>
#include <serbench/serbench.hpp>

#include "described.hpp"  // generated from described.hpp.j2
#include "values.hpp"

namespace {

// The default misrounds doubles.
json::parse_options precise() {
  json::parse_options options;
  options.numbers = json::number_precision::precise;
  return options;
}

// What does not fit goes to the heap.
class Arena {
 public:
  json::storage_ptr restart() {
    resource_.release();
    return &resource_;
  }

 private:
  using Memory = std::array<unsigned char, std::size_t{4} << 20U>;

  std::unique_ptr<Memory> memory_ = std::make_unique_for_overwrite<Memory>();
  json::monotonic_resource resource_{memory_->data(), memory_->size()};
};

// All that does not depend on the data type.
class Dom {
 public:
  using Message = json::value;
  using Error = boost::system::system_error;

  serbench::Bytes serialize(const Message& message) {
    serializer_.reset(&message);
    return drain();
  }

  void write(const Message& message, std::ostream& sink) {
    serializer_.reset(&message);
    drain(sink);
  }

  json::value deserialize(serbench::Bytes input) {
    parser_.reset(parsed_.restart());
    parser_.write(input.chars(), input.size());
    return parser_.release();
  }

  json::value read(std::istream& source) {
    stream_parser_.reset(parsed_.restart());
    while (source) {
      source.read(chunk_.data(), static_cast<std::streamsize>(chunk_.size()));
      stream_parser_.write(chunk_.data(), static_cast<std::size_t>(source.gcount()));
    }
    stream_parser_.finish();
    return stream_parser_.release();
  }

 protected:
  serbench::Bytes drain() {
    std::size_t size = serializer_.read(buffer_.data(), buffer_.size()).size();
    while (!serializer_.done()) {
      buffer_.resize(2 * buffer_.size());
      size += serializer_.read(&buffer_[size], buffer_.size() - size).size();
    }
    return serbench::bytes(buffer_.data(), size);
  }

  void drain(std::ostream& sink) {
    while (!serializer_.done()) {
      const json::string_view piece = serializer_.read(chunk_.data(), chunk_.size());
      sink.write(piece.data(), static_cast<std::streamsize>(piece.size()));
    }
  }

  json::serializer serializer_;

 private:
  Arena parsed_;
  json::parser parser_{{}, precise()};
  json::stream_parser stream_parser_{{}, precise()};
  std::string buffer_ = std::string(4096, '\0');
  std::array<char, 4096> chunk_{};
};

template <class T>
class BoostJson : public Dom {
 public:
  Message to_message(const T& value) { return build(value, &messages_); }

  serbench::Bytes serialize_domain(const T& value) {
    if constexpr (kDirect<T>) {
      serializer_.reset(&value);
      return drain();
    } else {
      return serialize(build(value, built_.restart()));
    }
  }

  void write_domain(const T& value, std::ostream& sink) {
    if constexpr (kDirect<T>) {
      serializer_.reset(&value);
      drain(sink);
    } else {
      write(build(value, built_.restart()), sink);
    }
  }

  void deserialize_domain(serbench::Bytes input, T& out)
    requires kDirect<T>
  {
    json::parse_into(out, input.text(), precise());
  }

  void to_domain(const json::value& root, T& out) { serbench::extract(Node{root}, out); }

 private:
  static Message build(const T& value, json::storage_ptr storage) {
    Builder builder{std::move(storage)};
    return serbench::build(builder, value);
  }

  json::monotonic_resource messages_;
  Arena built_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version =
          serbench::dotted(BOOST_VERSION / 100000, BOOST_VERSION / 100 % 1000, BOOST_VERSION % 100),
      .claims = {"rfc8259"},
      .options = {"number_precision::precise", "monotonic_resource on a 4 MiB buffer"},
      .writer = "serializer::read; end to end, from the struct if it is plain",
      .reader = "parser::write; end to end, parse_into if the struct is plain",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
      .reuses_result = true,
      .stream = serbench::StreamMode::kNative,
  };
  return serbench::serve(argc, argv, {serbench::row<BoostJson>("boost-json", facts)});
}
