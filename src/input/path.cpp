#include "input/path.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <charconv>

#include "support/error.hpp"
#include "support/json.hpp"
#include "support/names.hpp"

namespace serbench::input {
namespace {

constexpr std::size_t kMaxRecordedKeys = 10'000;

bool needs_quotes(std::string_view key) {
  return key.empty() || key == "$" || std::ranges::any_of(key, [](unsigned char character) {
           return std::isalnum(character) == 0 &&
                  !std::string_view("_-$@").contains(static_cast<char>(character));
         });
}

bool consume_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

std::optional<Step> parse_quoted_key(std::string_view& text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"') {
    end += text[end] == '\\' ? 2 : 1;
  }
  const Json key = Json::parse(text.substr(0, end + 1), nullptr, false);
  if (!key.is_string()) {
    return {};
  }
  text.remove_prefix(end + 1);
  return Step::make_key(key.get<std::string>());
}

std::optional<Step> parse_bracketed_step(std::string_view& text) {
  std::optional<Step> step = Step{};
  if (text.starts_with('"')) {
    step = parse_quoted_key(text);
  } else if (!consume_prefix(text, "*") && !text.starts_with(']')) {
    step->kind = Step::Kind::kIndex;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), step->index);
    if (error != std::errc()) {
      return {};
    }
    text = {end, text.end()};
  }
  return consume_prefix(text, "]") ? step : std::nullopt;
}

std::optional<Step> parse_step(std::string_view& text, bool first) {
  const bool separated = consume_prefix(text, ".") || first;
  if (consume_prefix(text, "[")) {
    return parse_bracketed_step(text);
  }
  if (!separated) {
    return {};
  }
  if (text.starts_with('"')) {
    return parse_quoted_key(text);
  }
  const std::string_view key = text.substr(0, text.find_first_of(".[]\""));
  text.remove_prefix(key.size());
  if (key.empty()) {
    return {};
  }
  return key == "*" ? Step{} : Step::make_key(key);
}

bool matches_key(const Step& step, std::string_view key) {
  return step.kind == Step::Kind::kWildcard || (step.kind == Step::Kind::kKey && step.key == key);
}

bool matches_index(const Step& step, std::size_t index) {
  return step.kind == Step::Kind::kWildcard ||
         (step.kind == Step::Kind::kIndex && step.index == index);
}

void remove_member(Type& type, std::span<const Step> steps) {
  using enum TypeKind;
  const bool is_transparent = type.kind == kNullable || type.kind == kUnion;
  std::vector<Member> kept;
  for (std::size_t index = 0; index < type.members.size(); ++index) {
    Member& member = type.members[index];
    const bool is_selected = (type.kind == kRecord && matches_key(steps.front(), member.name)) ||
                             (type.kind == kTuple && matches_index(steps.front(), index));
    const bool selects_elements =
        (type.kind == kList || type.kind == kMap) && steps.front().kind == Step::Kind::kWildcard;
    if (is_transparent) {
      remove_member(member.type, steps);
    } else if ((is_selected || selects_elements) && steps.size() > 1) {
      remove_member(member.type, steps.subspan(1));
    } else if (is_selected) {
      continue;
    }
    kept.push_back(std::move(member));
  }
  type.members = std::move(kept);
}

}  // namespace

std::string format_path(std::span<const Step> steps) {
  std::string text;
  for (const Step& step : steps) {
    if (step.kind == Step::Kind::kKey) {
      text += text.empty() ? "" : ".";
      text += needs_quotes(step.key) ? dump(Json(step.key)) : step.key;
    } else {
      text += step.kind == Step::Kind::kWildcard ? "[]" : fmt::format("[{}]", step.index);
    }
  }
  return text.empty() ? "." : text;
}

std::string format_key(std::string_view key) {
  return format_path(std::array{Step::make_key(key)});
}

std::string quote_shell_word(const std::string& text) {
  const bool is_safe = std::ranges::all_of(text, [](unsigned char character) {
    return std::isalnum(character) != 0 || character == '_' || character == '.';
  });
  return is_safe ? text : "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

Path::Path(std::string_view option, std::string_view text)
    : argument_text_(fmt::format("{} {}", option, text)) {
  if (text == "." || text == "$") {
    return;
  }
  if (text.starts_with("$.") || text.starts_with("$[")) {
    text.remove_prefix(1);
  }
  do {
    std::optional<Step> step = parse_step(text, steps.empty());
    if (!step) {
      fail(R"(expected a path such as orders[].lines[0]."unit price")");
    }
    steps.push_back(std::move(*step));
  } while (!text.empty());
}

bool Path::match_key(std::size_t step_index, std::string_view key) {
  if (!matched_ && step_index == matched_step_count_ && candidate_keys_.size() < kMaxRecordedKeys) {
    candidate_keys_.emplace(key);
  }
  return matches_key(steps.at(step_index), key);
}

bool Path::match_index(std::size_t step_index, std::size_t index) const {
  return matches_index(steps.at(step_index), index);
}

void Path::find(Value& value, std::size_t step_index, const std::function<void(Value&)>& visit) {
  walk(value, step_index, steps.size(), [&](Value& found) {
    matched_ = true;
    visit(found);
  });
}

void Path::remove(Value& root) {
  const Step& last = steps.back();
  walk(root, 0, steps.size() - 1, [&](Value& parent) {
    record_candidates(parent, steps.size() - 1);
    if (parent.is<Value::Map>()) {
      const auto is_selected = [&](const auto& member) {
        return matches_key(last, member.first.text());
      };
      matched_ |= std::erase_if(parent.as<Value::Map>(), is_selected) > 0;
    } else if (parent.is<Value::List>()) {
      auto& items = parent.as<Value::List>();
      if (last.kind == Step::Kind::kWildcard) {
        items.clear();
        matched_ = true;
      } else if (last.kind == Step::Kind::kIndex && last.index < items.size()) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(last.index));
        matched_ = true;
      }
    }
  });
}

void Path::remove(Type& root) const { remove_member(root, steps); }

void Path::walk(Value& value, std::size_t depth, std::size_t end,
                const std::function<void(Value&)>& visit) {
  if (depth == end) {
    visit(value);
    return;
  }
  record_candidates(value, depth);
  if (value.is<Value::Map>()) {
    for (auto& [key, member] : value.as<Value::Map>()) {
      if (matches_key(steps[depth], key.text())) {
        walk(member, depth + 1, end, visit);
      }
    }
  } else if (value.is<Value::List>()) {
    std::size_t index = 0;
    for (Value& item : value.as<Value::List>()) {
      if (matches_index(steps[depth], index++)) {
        walk(item, depth + 1, end, visit);
      }
    }
  }
}

void Path::record_candidates(const Value& value, std::size_t depth) {
  if (matched_ || depth < matched_step_count_) {
    return;
  }
  if (depth > matched_step_count_) {
    matched_step_count_ = depth;
    candidate_keys_.clear();
    has_candidate_list_ = false;
  }
  has_candidate_list_ |= value.is<Value::List>();
  if (value.is<Value::Map>() && candidate_keys_.size() < kMaxRecordedKeys) {
    for (const auto& [key, member] : value.as<Value::Map>()) {
      candidate_keys_.insert(key.text());
    }
  }
}

void Path::throw_no_match() const {
  Steps matched_prefix(steps.begin(),
                       steps.begin() + static_cast<std::ptrdiff_t>(matched_step_count_));
  const std::string location = matched_prefix.empty() ? "the root" : format_path(matched_prefix);
  const Step& failed_step = steps.at(matched_step_count_);
  if (failed_step.kind == Step::Kind::kKey && !candidate_keys_.empty()) {
    std::vector<std::string> formatted_keys;
    formatted_keys.reserve(candidate_keys_.size());
    for (const std::string& key : candidate_keys_) {
      formatted_keys.push_back(format_key(key));
    }
    fail(fmt::format("at {}: {}", location,
                     format_unknown_name("key", format_path({&failed_step, 1}), formatted_keys)));
  }
  if (failed_step.kind == Step::Kind::kKey && has_candidate_list_) {
    matched_prefix.emplace_back();
    matched_prefix.append_range(std::span(steps).subspan(matched_step_count_));
    fail(fmt::format("{} is a list; did you mean '{}'?", location, format_path(matched_prefix)));
  }
  fail(fmt::format("no match for {} at {}", format_path({&failed_step, 1}), location));
}

void Path::fail(std::string_view problem) const {
  throw InputError("{}: {}", argument_text_, problem);
}

}  // namespace serbench::input
