#include "results/json_binding.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace serbench {
namespace {

std::string describe_value(const Json& value) {
  constexpr std::size_t kMaxLength = 40;
  if (value.is_structured()) {
    return fmt::format("an {}", value.type_name());
  }
  const std::string text = dump(value);
  return text.size() <= kMaxLength ? text : "a long string";
}

bool exceeds_depth(const Json& value, std::size_t depth) {
  return value.is_structured() &&
         (depth == 0 || std::ranges::any_of(value, [&](const Json& member) {
            return exceeds_depth(member, depth - 1);
          }));
}

void decode_scalar(const Json& json, auto& value, bool is_valid, std::string_view expected) {
  if (!is_valid) {
    reject_value(json, expected);
  }
  json.get_to(value);
}

}  // namespace

std::string KeyError::format_with_path() const {
  return path.empty() ? what()
                      : fmt::format("key {:?}: {}", fmt::to_string(fmt::join(path, ".")), what());
}

void reject_value(const Json& value, std::string_view expected) {
  throw KeyError(fmt::format("expected {}, got {}", expected, describe_value(value)));
}

void require_max_depth(const Json& document) {
  constexpr std::size_t kMaxDepth = 32;
  for (const auto& member : document.items()) {
    if (exceeds_depth(member.value(), kMaxDepth)) {
      call_at_key(member.key(),
                  [&] { throw KeyError(fmt::format("nested deeper than {} levels", kMaxDepth)); });
    }
  }
}

std::size_t find_line_number(const std::string& text, const std::vector<std::string>& path) {
  using Event = Json::parse_event_t;
  std::istringstream stream(text);
  std::streamoff offset = 0;
  std::vector<std::string> current_path;
  // For each open container, the index of its next element, or nothing for an object.
  std::vector<std::optional<std::size_t>> next_indices;
  const auto track_path = [&](int depth, Event event, Json& parsed) {
    const auto level = static_cast<std::size_t>(depth);
    if (event == Event::object_end || event == Event::array_end || level > path.size()) {
      return true;
    }
    current_path.resize(level);
    next_indices.resize(level);
    if (event == Event::key) {
      current_path.back() = parsed.get<std::string>();
    } else if (level > 0 && next_indices.back()) {
      current_path.back() = std::to_string((*next_indices.back())++);
    }
    if (offset == 0 && current_path == path) {
      offset = stream.tellg();
    }
    if (event == Event::array_start || event == Event::object_start) {
      next_indices.push_back(event == Event::array_start ? std::optional(0UZ) : std::nullopt);
    }
    return true;
  };
  std::ignore = Json::parse(stream, track_path);
  // The parser has read one character past a number, which may be the line's end.
  const auto end = text.begin() + std::max<std::streamoff>(offset - 1, 0);
  return 1 + static_cast<std::size_t>(std::count(text.begin(), end, '\n'));
}

void KeyBinder::bind_count(const char* key, std::size_t& count, Presence presence) {
  bind(key, count, presence);
  expect(key, count >= 1 && count <= 10'000'000, "an integer from 1 to 10000000");
}

void KeyBinder::expect(const char* key, bool is_valid, std::string_view expected) const {
  if (input_ != nullptr && !is_valid) {
    call_at_key(key, [&] { reject_value(input_->at(key), expected); });
  }
}

const Json* KeyBinder::find_input(const char* key, Presence presence) const {
  const auto member = input_->find(key);
  if (presence != Presence::kRequired) {
    return member == input_->end() || member->is_null() ? nullptr : &*member;
  }
  if (member == input_->end()) {
    throw KeyError(fmt::format("missing key {:?}", key));
  }
  return &*member;
}

void KeyBinder::write_output(const char* key, Json value, Presence presence) const {
  if (presence == Presence::kRequired && value.is_null()) {
    value = Json::object();
  }
  const bool is_empty = value.empty() || value == Json(false) || value == Json("");
  if (!value.is_null() && (presence != Presence::kSparse || !is_empty)) {
    (*output_)[key] = std::move(value);
  }
}

void decode_value(const Json& json, std::string& value) {
  decode_scalar(json, value, json.is_string(), "a string");
}

void decode_value(const Json& json, bool& value) {
  decode_scalar(json, value, json.is_boolean(), "a boolean");
}

void decode_value(const Json& json, double& value) {
  decode_scalar(json, value, json.is_number() && json >= 0, "a number of 0 or more");
}

void decode_value(const Json& json, std::uint64_t& value) {
  decode_scalar(json, value, json.is_number_unsigned(), "an integer of 0 or more");
}

}  // namespace serbench
