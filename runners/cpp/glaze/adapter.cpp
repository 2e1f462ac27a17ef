// glaze: structs straight to and from JSON, BEVE, CBOR and MessagePack, with the buffer and the
// result reused.
#include <glaze/version.hpp>
#include <serbench/serbench.hpp>

#include "generic.hpp"
#include "members.hpp"
#include "meta.hpp"  // generated from meta.hpp.j2

namespace {

// By default, control characters are written raw and text after the value is not looked at.
struct JsonOptions : glz::opts {
  bool escape_control_characters = true;
  bool validate_trailing_whitespace = true;
};

static_assert(serbench::kInputPadding >= glz::padding_bytes);

// glaze reads over a value: it keeps fields that the input lacks, and may add to maps.
template <class V>
void forget(V& value) {
  if constexpr (serbench::Struct<V>) {
    serbench::for_each_field(value, [](auto /*field*/, auto& member) { forget(member); });
  } else if constexpr (serbench::Optional<V>) {
    value.reset();
  } else if constexpr (requires { typename V::object_t; }) {
    value.data = nullptr;
  } else if constexpr (serbench::Map<V>) {
    value.clear();
  } else if constexpr (serbench::Union<V>) {
    std::visit([](auto& held) { forget(held); }, value);
  } else if constexpr (serbench::List<V>) {
    for (auto&& item : value) {
      forget(item);
    }
  }
}

// `Any` stands in for T when T is an untyped value.
template <class T, auto kOptions, class Any = Generic>
class Glaze {
 public:
  using Message = std::conditional_t<serbench::Struct<T>, T, Any>;

  const std::string& serialize(const Message& message) {
    if (const glz::error_ctx error = glz::write<kOptions>(message, buffer_)) {
      serbench::reject(glz::format_error(error));
    }
    return buffer_;
  }

  const Message& deserialize(serbench::Bytes input) {
    forget(result_);
    const glz::error_ctx error = glz::read<glz::is_padded_on<kOptions>()>(result_, input.text());
    if (error) {
      serbench::reject(glz::format_error(error));
    }
    if (error.count != input.size()) {
      serbench::reject("input is left over");
    }
    return result_;
  }

  // These two serve untyped values alone.
  Any to_message(const T& value) {
    Builder<Any> builder;
    return serbench::build(builder, value);
  }
  void to_domain(const Any& root, T& out) { out = to_value(root); }

 private:
  std::string buffer_;
  Message result_{};
};

template <class T>
using Json = Glaze<T, JsonOptions{}>;
template <serbench::Struct T>
using Beve = Glaze<T, glz::opts{.format = glz::BEVE}>;
template <class T>
using Cbor = Glaze<T, glz::opts{.format = glz::CBOR}, Extended<serbench::ByteString>>;
template <class T>
using Msgpack =
    Glaze<T, glz::opts{.format = glz::MSGPACK}, Extended<serbench::ByteString, glz::msgpack::ext>>;

serbench::Facts facts(std::vector<std::string> claims, std::vector<std::string> options) {
  options.emplace_back("is_padded");
  return {
      .version = serbench::dotted(glz::version.major, glz::version.minor, glz::version.patch),
      .claims = std::move(claims),
      .options = std::move(options),
      .writer = "glz::write",
      .reader = "glz::read",
      .reuses_buffer = true,
      .reuses_result = true,
  };
}

}  // namespace

int main(int argc, char** argv) {
  return serbench::serve(
      argc, argv,
      {serbench::row<Json>("glaze-json", facts({"rfc8259"}, {"escape_control_characters",
                                                             "validate_trailing_whitespace"})),
       serbench::row<Beve>("glaze-beve", facts({}, {})),
       serbench::row<Cbor>("glaze-cbor", facts({"rfc8949"}, {"enums as their symbols"})),
       serbench::row<Msgpack>("glaze-msgpack",
                              facts({"2013", "2017"}, {"absent fields left out"}))});
}
