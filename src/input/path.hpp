// Paths into a user's data, in the syntax of --records and --exclude. Notes and errors use it too.
#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/schema.hpp"
#include "serbench/value.hpp"

namespace serbench::input {

struct Step {
  enum class Kind : std::uint8_t { kKey, kIndex, kWildcard };

  Kind kind = Kind::kWildcard;
  std::string key;
  std::size_t index = 0;

  static Step make_key(std::string_view key) {
    return {.kind = Kind::kKey, .key = std::string(key)};
  }
  static Step make_index(std::size_t index) { return {.kind = Kind::kIndex, .index = index}; }
};

using Steps = std::vector<Step>;

// Formats a path, as in users[]."first name", or "." for no steps. Path parses the result.
std::string format_path(std::span<const Step> steps);
// Formats a path of one key, with quotes if they are needed.
std::string format_key(std::string_view key);

// `text` as one word of a shell command, quoted only if it has to be.
std::string quote_shell_word(const std::string& text);

// The parsed value of --records or --exclude. It records how many steps matched, so that the error
// for a path that matches nothing can name the first step that failed.
class Path {
 public:
  // Throws InputError if `text` is not a valid path.
  Path(std::string_view option, std::string_view text);

  Steps steps;

  // Calls `visit` with every value that matches. `value` is the result of the first `step_index`
  // steps.
  void find(Value& value, std::size_t step_index, const std::function<void(Value&)>& visit);

  // Whether the step at `step_index` selects this member of a map or a list.
  bool match_key(std::size_t step_index, std::string_view key);
  bool match_index(std::size_t step_index, std::size_t index) const;

  // Removes every value at the path, which has at least one step.
  void remove(Value& root);
  // Removes the field or tuple item at the path, if the type has it.
  void remove(Type& root) const;

  bool matched() const { return matched_; }

  // Throws InputError for a path that matched nothing, and suggests the most similar key.
  [[noreturn]] void throw_no_match() const;
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  void walk(Value& value, std::size_t depth, std::size_t end,
            const std::function<void(Value&)>& visit);
  void record_candidates(const Value& value, std::size_t depth);

  std::string argument_text_;
  bool matched_ = false;
  // The length of the longest prefix of `steps` that matched, and the keys and lists found there.
  std::size_t matched_step_count_ = 0;
  std::set<std::string> candidate_keys_;
  bool has_candidate_list_ = false;
};

}  // namespace serbench::input
