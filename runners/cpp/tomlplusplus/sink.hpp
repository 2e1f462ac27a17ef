// Fills a toml::table from the top down, so that each node is made where it stays.
#pragma once

#include <toml++/toml.h>

#include <serbench/errors.hpp>
#include <serbench/value.hpp>
#include <vector>

namespace tomlplusplus {

class Sink {
 public:
  void start(toml::table& root) {
    root_ = &root;
    open_.clear();
  }

  static void null() { serbench::unsupported("TOML has no null"); }
  void boolean(bool flag) { put(flag); }
  void int64(std::int64_t number) { put(number); }
  void float64(double number) { put(number); }
  void string(std::string_view text) { put(text); }
  void begin_list(std::size_t count) {
    open_.push_back(&put(toml::array()));
    open_.back()->as_array()->reserve(count);
  }
  void end_list() { open_.pop_back(); }
  void begin_map(std::size_t /*count*/) {
    open_.push_back(open_.empty() ? root_ : &put(toml::table()));
  }
  void key(std::string_view text) { key_ = text; }
  void end_map() { open_.pop_back(); }

  // A date or a time, which the library makes from its text.
  void other(const serbench::Value& value) {
    if (!value.is<serbench::Value::Tagged>()) {
      serbench::unsupported("TOML has no such type");
    }
    const std::string line = "x = " + value.as<serbench::Value::Tagged>().content.front().text();
    put(toml::parse(line).at("x"));
  }

 private:
  template <class V>
  toml::node& put(V&& value) {
    if (open_.empty()) {
      serbench::unsupported("a TOML document is a table");
    }
    if (toml::array* items = open_.back()->as_array()) {
      items->push_back(std::forward<V>(value));
      return items->back();
    }
    return open_.back()->as_table()->insert(key_, std::forward<V>(value)).first->second;
  }

  toml::table* root_ = nullptr;
  std::vector<toml::node*> open_;
  std::string_view key_;
};

}  // namespace tomlplusplus
