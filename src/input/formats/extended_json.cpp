#include "input/formats/extended_json.hpp"

#include <fmt/format.h>

#include <boost/algorithm/hex.hpp>
#include <charconv>
#include <chrono>
#include <map>
#include <sstream>

#include "input/annotated_scalar.hpp"
#include "input/plain.hpp"

namespace serbench::input {
namespace {

// Each decoder takes the value under the wrapper's key.
using WrapperDecoder = std::optional<Value> (*)(const Value& content);

const std::string* find_string_member(const Value& object, std::string_view key) {
  const Value* member = object.is<Value::Map>() ? object.find(key) : nullptr;
  return member != nullptr && member->is<std::string>() ? &member->text() : nullptr;
}

bool has_member_count(const Value& object, std::size_t member_count) {
  return object.is<Value::Map>() && object.as<Value::Map>().size() == member_count;
}

template <class N, Annotation annotation>
std::optional<Value> decode_number(const Value& content) {
  // Some exporters leave out the quotes that the specification requires.
  if (!content.is<std::string>() && get_value_kind(content) != ValueKind::kNumber) {
    return {};
  }
  const std::string text =
      content.is<std::string>() ? content.text() : format_number(strip_annotation(content));
  const char* const end = text.data() + text.size();
  N number{};
  const std::from_chars_result result = std::from_chars(text.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end) {
    return {};
  }
  return annotate_scalar(annotation, text, number);
}

template <Annotation annotation>
std::optional<Value> decode_string(const Value& content) {
  if (!content.is<std::string>()) {
    return {};
  }
  return annotate_scalar(annotation, content.text(), content);
}

template <std::size_t byte_count, Annotation annotation>
std::optional<Value> decode_hex(const Value& content) {
  std::string digits = content.is<std::string>() ? content.text() : "";
  std::erase(digits, '-');
  if (digits.size() != 2 * byte_count ||
      digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
    return {};
  }
  return annotate_scalar(annotation, content.text(), Value::Blob{boost::algorithm::unhex(digits)});
}

std::optional<Value> decode_binary_payload(const std::string* base64) {
  std::optional<std::string> payload = base64 == nullptr ? std::nullopt : decode_base64(*base64);
  if (!payload) {
    return {};
  }
  return annotate_scalar(Annotation::kBsonBinary, *base64, Value::Blob{std::move(*payload)});
}

std::optional<Value> decode_binary(const Value& content) {
  if (!has_member_count(content, 2) || find_string_member(content, "subType") == nullptr) {
    return {};
  }
  return decode_binary_payload(find_string_member(content, "base64"));
}

std::optional<Value> decode_date(const Value& content) {
  constexpr WrapperDecoder kDecodeMilliseconds = decode_number<std::int64_t, Annotation::kBsonDate>;
  if (!content.is<std::string>()) {
    const Value* nested = has_member_count(content, 1) ? content.find("$numberLong") : nullptr;
    return kDecodeMilliseconds(nested == nullptr ? content : *nested);
  }
  std::string text = content.text();
  if (text.ends_with('Z')) {
    text.replace(text.size() - 1, 1, "+0000");
  } else if (text.size() > 3 && text[text.size() - 3] == ':') {
    // "%z" takes the offset without its colon, as version 1 writes it.
    text.erase(text.size() - 3, 1);
  }
  std::istringstream stream(text);
  std::chrono::sys_time<std::chrono::milliseconds> time;
  std::chrono::from_stream(stream, "%FT%T%z", time);
  if (stream.fail() || stream.peek() != std::istringstream::traits_type::eof()) {
    return {};
  }
  return annotate_scalar(Annotation::kBsonDate, content.text(), time.time_since_epoch().count());
}

// BSON stores the seconds in the high 32 bits and the increment in the low 32.
std::optional<Value> decode_replication_timestamp(const Value& content) {
  std::uint64_t bits = 0;
  for (const std::string_view key : {"t", "i"}) {
    const Value* part = has_member_count(content, 2) ? content.find(key) : nullptr;
    if (part == nullptr || !part->is<std::int64_t>() ||
        !std::in_range<std::uint32_t>(part->as<std::int64_t>())) {
      return {};
    }
    bits = (bits << 32U) | part->count();
  }
  return annotate_scalar(Annotation::kBsonOther, fmt::to_string(bits), bits);
}

std::optional<Value> decode_regular_expression(const Value& content) {
  const std::string* pattern = find_string_member(content, "pattern");
  const std::string* options = find_string_member(content, "options");
  if (!has_member_count(content, 2) || pattern == nullptr || options == nullptr) {
    return {};
  }
  return decode_string<Annotation::kBsonOther>(fmt::format("/{}/{}", *pattern, *options));
}

std::optional<Value> decode_empty_type(const Value& content) {
  const bool valid =
      content.is<bool>() ? content.as<bool>() : content.is<std::int64_t>() && content.count() == 1;
  if (!valid) {
    return {};
  }
  return annotate_scalar(Annotation::kBsonOther, "", Value());
}

}  // namespace

std::optional<Value> decode_type_wrapper(const Value& value) {
  if (!value.is<Value::Map>()) {
    return {};
  }
  const auto& members = value.as<Value::Map>();
  if (members.empty() || !members.front().first.text().starts_with('$')) {
    return {};
  }
  if (members.size() == 2 && find_string_member(value, "$type") != nullptr) {
    return decode_binary_payload(find_string_member(value, "$binary"));
  }
  using enum Annotation;
  static const std::map<std::string_view, WrapperDecoder> decoders{
      {"$binary", decode_binary},
      {"$code", decode_string<kBsonExact>},
      {"$date", decode_date},
      {"$maxKey", decode_empty_type},
      {"$minKey", decode_empty_type},
      {"$numberDecimal", decode_string<kBsonDecimal>},
      {"$numberDouble", decode_number<double, kBsonExact>},
      {"$numberInt", decode_number<std::int32_t, kBsonExact>},
      {"$numberLong", decode_number<std::int64_t, kBsonInt64>},
      {"$oid", decode_hex<12, kBsonObjectId>},
      {"$regularExpression", decode_regular_expression},
      {"$symbol", decode_string<kBsonExact>},
      {"$timestamp", decode_replication_timestamp},
      {"$undefined", decode_empty_type},
      {"$uuid", decode_hex<16, kBsonBinary>}};
  const auto decoder = decoders.find(members.front().first.text());
  if (members.size() != 1 || decoder == decoders.end()) {
    return {};
  }
  return decoder->second(members.front().second);
}

void decode_type_wrappers(Value& container) {
  const auto decode_member = [](Value& member) {
    if (std::optional<Value> scalar = decode_type_wrapper(member)) {
      member = std::move(*scalar);
    } else {
      decode_type_wrappers(member);
    }
  };
  if (container.is<Value::List>()) {
    for (Value& item : container.as<Value::List>()) {
      decode_member(item);
    }
  } else if (container.is<Value::Map>()) {
    for (auto& [key, member] : container.as<Value::Map>()) {
      decode_member(member);
    }
  }
}

}  // namespace serbench::input
