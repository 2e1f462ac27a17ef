// toml++: toml::table both ways. It writes only to streams, so its bytes go to a stream on memory.
#include <toml++/toml.h>

#include <serbench/serbench.hpp>
#include <sstream>

#include "sink.hpp"

namespace {

using serbench::Kind;

// Written as a multi-line string, text that starts with a line break would lose it. Literal
// strings must then go too, or they would be written with their line breaks in them.
constexpr toml::format_flags kFormat = toml::toml_formatter::default_flags &
                                       ~toml::format_flags::allow_multi_line_strings &
                                       ~toml::format_flags::allow_literal_strings;

struct Node {
  struct Members {
    bool next() {
      if (place == end) {
        return false;
      }
      name = place->first.str();
      member = &place->second;
      ++place;
      return true;
    }
    std::string_view key() const { return name; }
    Node value() const { return {member}; }

    toml::table::const_iterator place;
    toml::table::const_iterator end;
    std::string_view name;
    const toml::node* member = nullptr;
  };

  Kind kind() const {
    switch (node->type()) {
      case toml::node_type::boolean:
        return Kind::kBool;
      case toml::node_type::integer:
        return Kind::kInt;
      case toml::node_type::floating_point:
        return Kind::kFloat;
      case toml::node_type::string:
        return Kind::kString;
      case toml::node_type::array:
        return Kind::kList;
      case toml::node_type::table:
        return Kind::kMap;
      default:
        return Kind::kOther;
    }
  }
  bool boolean() const { return as<bool>().get(); }
  std::int64_t int64() const { return as<std::int64_t>().get(); }
  double float64() const { return as<double>().get(); }
  std::string_view string() const { return as<std::string>().get(); }
  serbench::Value other() const {
    if (node->is_date()) {
      return tagged<toml::date>("local-date");
    }
    if (node->is_time()) {
      return tagged<toml::time>("local-time");
    }
    return tagged<toml::date_time>(as<toml::date_time>()->is_local() ? "local-datetime"
                                                                     : "datetime");
  }
  Members members() const {
    return {.place = as<toml::table>().begin(), .end = as<toml::table>().end()};
  }
  std::optional<Node> find(std::string_view key) const {
    const toml::node* found = as<toml::table>().get(key);
    return found == nullptr ? std::nullopt : std::optional(Node{found});
  }
  void items(auto&& visit) const {
    for (const toml::node& item : as<toml::array>()) {
      visit(Node{&item});
    }
  }

  template <class V>
  auto as() const -> decltype(*std::declval<const toml::node&>().as<V>()) {
    const auto* held = node->as<V>();
    if (held == nullptr) {
      serbench::mismatch("a value of another type in", "the document");
    }
    return *held;
  }

  template <class V>
  serbench::Value tagged(const char* tag) const {
    std::ostringstream text;
    text << as<V>().get();
    return serbench::Value::tagged(tag, text.str());
  }

  const toml::node* node;
};

template <class T>
class TomlPlusPlus {
 public:
  using Message = toml::table;
  using Error = toml::parse_error;

  Message to_message(const T& value) {
    Message table;
    builder_.start(table);
    serbench::emit(builder_, value);
    return table;
  }

  serbench::Bytes serialize(const Message& message) {
    write(message, buffer_.restart());
    return buffer_.written();
  }

  void write(const Message& message, std::ostream& stream) {
    stream << toml::toml_formatter(message, kFormat);
  }

  Message deserialize(serbench::Bytes input) { return toml::parse(input.text()); }

  Message read(std::istream& stream) { return toml::parse(stream); }

  void to_domain(const Message& message, T& out) { serbench::extract(Node{&message}, out); }

 private:
  tomlplusplus::Sink builder_;
  serbench::Sink buffer_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = serbench::dotted(TOML_LIB_MAJOR, TOML_LIB_MINOR, TOML_LIB_PATCH),
      .claims = {"1.0.0"},
      .options = {"without allow_multi_line_strings or allow_literal_strings"},
      .writer = "toml::toml_formatter",
      .reader = "toml::parse",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
      .stream = serbench::StreamMode::kTextOnStream,
  };
  return serbench::serve(argc, argv, {serbench::row<TomlPlusPlus>("tomlplusplus", facts)});
}
