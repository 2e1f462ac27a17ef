// Converts structs to and from JSON. Each struct lists its keys once, in an overload
// `void bind_keys(KeyBinder&, Struct&)`, which serves to encode, decode and validate it.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/json.hpp"

namespace serbench {

// A JSON value that does not fit its struct.
struct KeyError : std::runtime_error {
  using std::runtime_error::runtime_error;

  // Returns the message with the path, as in `key "rows.1.url": expected a string, got 5`.
  std::string format_with_path() const;

  // The keys and array indices from the root to the value.
  std::vector<std::string> path;
};

[[noreturn]] void reject_value(const Json& value, std::string_view expected);

// Throws KeyError if `document` is so deep that copying or printing it could overflow the stack.
void require_max_depth(const Json& document);

// Returns the line, from 1, on which the value at `path` starts. `text` is valid JSON.
std::size_t find_line_number(const std::string& text, const std::vector<std::string>& path);

// Calls `action`, and prepends `key` to the path of a KeyError that it throws.
void call_at_key(const std::string& key, const auto& action) {
  try {
    action();
  } catch (KeyError& error) {
    error.path.insert(error.path.begin(), key);
    throw;
  }
}

enum class Presence : std::uint8_t {
  // Reading fails without the key. An empty std::optional is stored as {}.
  kRequired,
  // If the key is absent or null, the member keeps its default. An empty std::optional is omitted.
  kOptional,
  // As kOptional, and a member that is empty or false is omitted too.
  kSparse,
};

using enum Presence;

// Reads or writes the keys of one JSON object. Keys that are not bound are ignored.
class KeyBinder {
 public:
  explicit KeyBinder(const Json& input) : input_(&input) {}
  explicit KeyBinder(Json* output) : output_(output) {}

  template <class T>
  void bind(const char* key, T& member, Presence presence = Presence::kOptional);

  // As bind, for a positive integer that is small enough to size a loop.
  void bind_count(const char* key, std::size_t& count, Presence presence);

  // When reading, rejects the value of a bound `key` unless `is_valid`.
  void expect(const char* key, bool is_valid, std::string_view expected) const;

 private:
  // Returns null if the member is to keep its default.
  const Json* find_input(const char* key, Presence presence) const;
  void write_output(const char* key, Json value, Presence presence) const;

  const Json* input_ = nullptr;
  Json* output_ = nullptr;
};

template <class T>
concept HasKeys = requires(KeyBinder& keys, T& value) { bind_keys(keys, value); };
template <class T>
concept IsOptional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept IsVector = std::same_as<T, std::vector<typename T::value_type>>;
template <class T>
concept IsMap = requires { typename T::mapped_type; };

// `value` is not changed, but bind_keys needs a mutable reference.
template <class T>
Json encode_value(T& value) {
  Json json = IsVector<T> ? Json::array() : Json::object();
  if constexpr (HasKeys<T>) {
    KeyBinder keys(&json);
    bind_keys(keys, value);
  } else if constexpr (IsOptional<T>) {
    json = value ? encode_value(*value) : Json();
  } else if constexpr (IsVector<T>) {
    for (auto& element : value) {
      json.push_back(encode_value(element));
    }
  } else if constexpr (IsMap<T>) {
    for (auto& [key, member] : value) {
      json[key] = encode_value(member);
    }
  } else {
    json = value;
  }
  return json;
}

// Each of these throws KeyError if `json` has another type. No stored number is negative.
void decode_value(const Json& json, std::string& value);
void decode_value(const Json& json, bool& value);
void decode_value(const Json& json, double& value);
void decode_value(const Json& json, std::uint64_t& value);

template <class T>
  requires HasKeys<T> || IsOptional<T> || IsVector<T> || IsMap<T>
void decode_value(const Json& json, T& value) {
  if constexpr (IsOptional<T>) {
    if (!HasKeys<typename T::value_type> || !json.is_object() || !json.empty()) {
      decode_value(json, value.emplace());
    }
  } else if (IsVector<T> ? !json.is_array() : !json.is_object()) {
    reject_value(json, IsVector<T> ? "an array" : "an object");
  } else if constexpr (HasKeys<T>) {
    KeyBinder keys(json);
    bind_keys(keys, value);
  } else {
    for (const auto& member : json.items()) {
      if constexpr (IsVector<T>) {
        call_at_key(member.key(), [&] { decode_value(member.value(), value.emplace_back()); });
      } else {
        call_at_key(member.key(), [&] { decode_value(member.value(), value[member.key()]); });
      }
    }
  }
}

template <class T>
void KeyBinder::bind(const char* key, T& member, Presence presence) {
  if (output_ != nullptr) {
    write_output(key, encode_value(member), presence);
  } else if (const Json* value = find_input(key, presence)) {
    call_at_key(key, [&] { decode_value(*value, member); });
  }
}

}  // namespace serbench
