// simdjson: writes structs with its string builder, and reads into its DOM or, end to end, with
// On-Demand. The builder and both parsers are reused.
#include <simdjson.h>

#include <array>
#include <serbench/serbench.hpp>

#include "nodes.hpp"

namespace {

static_assert(serbench::kInputPadding >= simdjson::SIMDJSON_PADDING);

struct Sink {
  void null() { builder.append_null(); }
  void boolean(bool flag) { builder.append(flag); }
  void int32(std::int32_t number) { builder.append(number); }
  void int64(std::int64_t number) { builder.append(number); }
  void uint64(std::uint64_t number) { builder.append(number); }
  void float64(double number) { builder.append(number); }
  void string(std::string_view text) { builder.escape_and_append_with_quotes(text); }
  void begin_list(std::size_t /*count*/) { builder.start_array(); }
  void end_list() { builder.end_array(); }
  void begin_map(std::size_t /*count*/) { builder.start_object(); }
  void end_map() { builder.end_object(); }
  void separator() { builder.append_comma(); }
  // A plain field name is appended raw, as simdjson's own C++26 reflection does.
  template <class Field>
    requires(is_plain(Field::kName))
  void key(Field /*field*/) {
    static constexpr auto kKey = [] {
      std::array<char, Field::kName.size() + 3> key{'"'};
      std::ranges::copy(std::string_view("\":"), std::ranges::copy(Field::kName, &key[1]).out);
      return key;
    }();
    builder.append_raw(kKey.data(), kKey.size());
  }
  void key(std::string_view name) {
    builder.escape_and_append_with_quotes(name);
    builder.append_colon();
  }

  simdjson::builder::string_builder builder;
};

// A large record that the type uses in several places is compiled once.
template <class S>
  requires S::kOutlined
[[gnu::flatten, gnu::noinline]] void emit(Sink& sink, const S& record) {
  serbench::detail::emit_struct(sink, record);
}

template <class T>
class Simdjson {
 public:
  using Message = T;
  using Error = simdjson::simdjson_error;

  [[gnu::flatten]] serbench::Bytes serialize(const Message& message) {
    sink_.builder.clear();
    serbench::emit(sink_, message);
    return serbench::bytes(sink_.builder.view().value());
  }

  simdjson::dom::element deserialize(serbench::Bytes input) {
    return dom_parser_.parse(input.data(), input.size(), /*realloc_if_needed=*/false);
  }

  void to_domain(simdjson::dom::element root, T& out) { serbench::extract(DomNode{root}, out); }

  // On-Demand's iterators are fast only if they stay in registers, so the walk is one function.
  [[gnu::flatten]] void deserialize_domain(serbench::Bytes input, T& out)
    requires serbench::Struct<T>
  {
    simdjson::ondemand::document document = on_demand_parser_.iterate(
        input.chars(), input.size(), input.size() + serbench::kInputPadding);
    serbench::extract(OnDemandNode{document.get_value()}, out);
  }

 private:
  Sink sink_;
  simdjson::dom::parser dom_parser_;
  simdjson::ondemand::parser on_demand_parser_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = SIMDJSON_VERSION,
      .claims = {"rfc8259"},
      .options = {"padded input, parsed without a copy"},
      .writer = "builder::string_builder, from the struct",
      .reader = "dom::parser::parse; end to end, ondemand::parser::iterate",
      .message = serbench::MessageKind::kStruct,
      .reuses_buffer = true,
      .reuses_result = true,
      .exceptions = {{.reason = "in the library scope it writes from the struct, but reads only "
                                "into its DOM"}},
  };
  return serbench::serve(argc, argv, {serbench::row<Simdjson>("simdjson", facts)});
}
