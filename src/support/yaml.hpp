#pragma once

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "support/files.hpp"

namespace serbench {

// A node of a user-written YAML file. Its errors name the file, line and column.
class Yaml {
 public:
  static Yaml load(const fs::path& file);

  // Replaces the value at a path of keys.
  void set(const std::vector<std::string>& path, const std::string& yaml_text);

  [[noreturn]] void fail(std::string_view problem) const;
  // Throws InputError with "KEY: expected EXPECTED, got VALUE".
  [[noreturn]] void fail_expected(std::string_view expected) const;

  bool is_scalar() const { return node_.IsScalar(); }
  bool has(const std::string& key) const;
  Yaml at(const std::string& key) const;

  // Throws InputError for any other key, and suggests the most similar one.
  void allow(const std::vector<std::string>& keys) const;

  std::vector<std::pair<std::string, Yaml>> members() const;
  // Empty if the key is absent.
  std::vector<std::pair<std::string, Yaml>> members(const std::string& key) const;
  // A single value counts as a list of one.
  std::vector<Yaml> items() const;

  template <class T>
  T as() const {
    T value{};
    if (!YAML::convert<T>::decode(node_, value)) {
      fail_expected(describe_type<T>());
    }
    return value;
  }

  template <class T>
  T between(T low, T high) const {
    const T value = as<T>();
    if (!(value >= low && value <= high)) {
      fail_expected(fmt::format("a value from {} to {}", low, high));
    }
    return value;
  }

  template <class T>
  T get(const std::string& key, T fallback) const {
    return has(key) ? at(key).as<T>() : std::move(fallback);
  }

  // Empty if the key is absent.
  template <class T = std::string>
  std::vector<T> list(const std::string& key) const {
    std::vector<T> values;
    if (has(key)) {
      for (const Yaml& item : at(key).items()) {
        values.push_back(item.as<T>());
      }
    }
    return values;
  }

  std::string text(const std::string& key) const { return at(key).as<std::string>(); }

 private:
  Yaml(const YAML::Node& node, std::string file, std::string key = {})
      : node_(node), file_(std::move(file)), key_(std::move(key)) {}

  template <class T>
  static std::string describe_type() {
    if constexpr (std::is_same_v<T, bool>) {
      return "true or false";
    } else if constexpr (std::is_integral_v<T>) {
      return fmt::format("{} {}-bit integer", std::is_signed_v<T> ? "a" : "an unsigned",
                         8 * sizeof(T));
    } else {
      return std::is_floating_point_v<T> ? "a number" : "a string";
    }
  }

  YAML::Node node_;
  std::string file_;
  // The key of this node or of the list that contains it. Empty at the root.
  std::string key_;
};

}  // namespace serbench
