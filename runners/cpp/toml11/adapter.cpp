// toml11: toml::value both ways.
#include <limits>
#include <serbench/serbench.hpp>
#include <toml11/parser.hpp>
#include <toml11/serializer.hpp>
#include <toml11/types.hpp>

#if SERBENCH_UNTYPED
#include "dates.hpp"
#endif

// In library.cpp.
extern template toml::value toml::parse<toml::type_config>(std::vector<unsigned char>, std::string,
                                                           spec);
extern template std::string toml::format<toml::type_config>(const value&, spec);

namespace {

using serbench::Kind;

toml::value parse(serbench::Bytes input, const toml::spec& spec) {
  return toml::parse(std::vector<unsigned char>(input.begin(), input.end()), "input", spec);
}

bool needs_toml_1_1(serbench::Bytes input) {
  const auto accepts = [&](const toml::spec& spec) {
    try {
      parse(input, spec);
      return true;
    } catch (const toml::exception&) {
      return false;
    }
  };
  toml::spec spec = toml::spec::v(1, 1, 0);
  // Drafts of 1.1.0 had these, and the release does not.
  spec.v1_1_0_allow_control_characters_in_comments = false;
  spec.v1_1_0_allow_non_english_in_bare_keys = false;
  return !accepts(toml::spec::default_version()) && accepts(spec);
}

struct Builder {
  using Node = toml::value;

  static Node null() { serbench::unsupported("TOML has no null"); }
  static Node boolean(bool flag) { return flag; }
  static Node int64(std::int64_t number) { return number; }
  static Node float64(double number) {
    // The default is six digits.
    return {number, toml::floating_format_info{.prec = std::numeric_limits<double>::max_digits10}};
  }
  static Node string(std::string_view text) { return text; }
  static Node list(std::size_t count) {
    toml::array items;
    items.reserve(count);
    return items;
  }
  static Node map(std::size_t count) { return toml::table(count); }
  static void append(Node& list, Node item) { list.as_array().push_back(std::move(item)); }
  static void insert(Node& map, std::string_view key, Node member) {
    map.as_table().emplace(key, std::move(member));
  }
  // A date or a time, which the library makes from its text.
  static Node other(const serbench::Value& value) {
    if (!value.is<serbench::Value::Tagged>()) {
      serbench::unsupported("TOML has no such type");
    }
    const std::string line = "x = " + value.as<serbench::Value::Tagged>().content.front().text();
    return parse(serbench::bytes(line), toml::spec::default_version()).at("x");
  }
};

struct Node {
  struct Members {
    bool next() { return place != end && (member = &*place++) != nullptr; }
    std::string_view key() const { return member->first; }
    Node value() const { return {&member->second}; }

    toml::table::const_iterator place;
    toml::table::const_iterator end;
    const toml::table::value_type* member = nullptr;
  };

  Kind kind() const {
    switch (value->type()) {
      case toml::value_t::boolean:
        return Kind::kBool;
      case toml::value_t::integer:
        return Kind::kInt;
      case toml::value_t::floating:
        return Kind::kFloat;
      case toml::value_t::string:
        return Kind::kString;
      case toml::value_t::array:
        return Kind::kList;
      case toml::value_t::table:
        return Kind::kMap;
      default:
        return Kind::kOther;
    }
  }
  bool boolean() const { return value->as_boolean(); }
  std::int64_t int64() const { return value->as_integer(); }
  double float64() const { return value->as_floating(); }
  std::string_view string() const { return value->as_string(); }
#if SERBENCH_UNTYPED
  serbench::Value other() const { return toml11::tagged_date(*value); }
#endif
  Members members() const {
    return {.place = value->as_table().begin(), .end = value->as_table().end()};
  }
  std::optional<Node> find(std::string_view key) const {
    const toml::table& table = value->as_table();
    const auto found = table.find(std::string(key));
    return found == table.end() ? std::nullopt : std::optional(Node{&found->second});
  }
  void items(auto&& visit) const {
    for (const toml::value& item : value->as_array()) {
      visit(Node{&item});
    }
  }

  const toml::value* value;
};

template <class T>
class Toml11 {
 public:
  using Message = toml::value;
  using Error = toml::exception;

  static Toml11 from_schema(const serbench::Value& schema) {
    Toml11 adapter;
    if constexpr (std::same_as<T, serbench::Value>) {
      const serbench::Value* version = schema.find("version");
      adapter.is_toml_1_1_case_ = version != nullptr && version->text() == "1.1.0";
    }
    return adapter;
  }

  Message to_message(const T& value) {
    Builder builder;
    return serbench::build(builder, value);
  }

  std::string serialize(const Message& message) { return toml::format(message, spec_); }

  Message deserialize(serbench::Bytes input) {
    if (SERBENCH_UNTYPED && is_toml_1_1_case_ && needs_toml_1_1(input)) {
      serbench::unsupported("TOML 1.1.0 syntax needs spec::v(1, 1, 0), which is not timed");
    }
    return parse(input, spec_);
  }

  void to_domain(const Message& message, T& out) { serbench::extract(Node{&message}, out); }

 private:
  toml::spec spec_ = toml::spec::default_version();
  bool is_toml_1_1_case_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = serbench::dotted(TOML11_VERSION_MAJOR, TOML11_VERSION_MINOR, TOML11_VERSION_PATCH),
      .claims = {"1.0.0"},
      .options = {"floats with 17 digits"},
      .writer = "toml::format",
      .reader = "toml::parse",
      .message = serbench::MessageKind::kDom,
  };
  return serbench::serve(argc, argv, {serbench::row<Toml11>("toml11", facts)});
}
