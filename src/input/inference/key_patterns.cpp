#include "input/inference/key_patterns.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>
#include <string>
#include <unordered_set>
#include <vector>

#include "support/names.hpp"

namespace serbench::input {
namespace {

using WordSet = std::unordered_set<std::string_view>;

constexpr std::string_view kDecimalDigits = "0123456789";

WordSet make_word_set(std::string_view words) {
  WordSet set;
  for (const auto word : words | std::views::split(' ')) {
    set.emplace(word);
  }
  return set;
}

// The runs of letters in lower case, also split at camelCase: "sourceIPAddress" has three words.
std::vector<std::string> split_words(std::string_view name) {
  const auto is_lower = [&](std::size_t index) {
    return index < name.size() && name[index] >= 'a' && name[index] <= 'z';
  };
  std::vector<std::string> words;
  bool in_word = false;
  for (std::size_t index = 0; index < name.size(); ++index) {
    const auto character = static_cast<unsigned char>(name[index]);
    if (std::isalpha(character) == 0) {
      in_word = false;
      continue;
    }
    if (!in_word || (!is_lower(index) && (is_lower(index - 1) || is_lower(index + 1)))) {
      words.emplace_back();
    }
    in_word = true;
    words.back() += static_cast<char>(std::tolower(character));
  }
  return words;
}

std::size_t count_digits(std::string_view text) {
  return std::ranges::count_if(text, [](char digit) { return kDecimalDigits.contains(digit); });
}

std::size_t get_longest_run(std::string_view text, std::string_view alphabet) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char character : text) {
    run = alphabet.contains(character) ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

bool consists_of(std::string_view text, std::string_view alphabet) {
  return !text.empty() && text.find_first_not_of(alphabet) == std::string_view::npos;
}

// Without a "+" or an area code in parentheses it could be a date, which may name a column.
bool is_phone_number(std::string_view key) {
  return consists_of(key, "0123456789+-()./ ") && count_digits(key) >= 7 &&
         (key.starts_with('+') || key.contains('('));
}

bool is_ipv6_or_mac_address(std::string_view key) {
  return consists_of(key, "0123456789abcdefABCDEF:") && count_digits(key) > 0 &&
         (key.contains("::") || std::ranges::count(key, ':') >= 5);
}

bool is_host_name(std::string_view key) {
  // Without suffixes such as "id", "name" and "info", which end dotted field names too.
  static const WordSet domain_suffixes = make_word_set(
      "au biz br ca ch cloud cn co com corp de dev edu es eu example fr gov home internal intranet "
      "invalid io it jp kr lan local localdomain net nl org pl ru se svc test uk us xyz");
  const std::string host = to_lower(key.substr(0, key.find(':')));
  if (!consists_of(host, "abcdefghijklmnopqrstuvwxyz0123456789.-")) {
    return false;
  }
  const bool has_port =
      host.size() < key.size() && consists_of(key.substr(host.size() + 1), kDecimalDigits);
  if (has_port || host == "localhost") {
    return true;
  }
  if (const std::size_t dot = host.rfind('.'); dot != std::string::npos) {
    return domain_suffixes.contains(std::string_view(host).substr(dot + 1));
  }
  // Field names are numbered too, as in "address1", so the stem or "-0" must show a host.
  static const WordSet host_stems = make_word_set(
      "app broker cache db gpu host kafka master mysql node pg proxy redis replica server srv vm "
      "web worker www");
  const std::size_t number_offset = host.find_last_not_of(kDecimalDigits) + 1;
  const std::string stem = host.substr(0, std::min(host.find('-'), number_offset));
  return number_offset < host.size() && !stem.empty() &&
         (host_stems.contains(stem) || host.contains("-0"));
}

bool is_user_name(std::string_view key) {
  // Without names such as "max", "mark" and "bill", which are field names too.
  static const WordSet given_names = make_word_set(
      "adam ahmed alex alice amy ana andrew ann anna anne ben bob brian carl carlos carol charles "
      "charlie chris dan daniel dave david diana elena emily emma eric erin eve fatima frank fred "
      "george hans heidi helen henry ivan jack james jane jason jennifer jessica jim joe john jose "
      "joseph juan judy julia karen kate kevin laura linda lisa lucy luis mallory maria martin "
      "mary matt michael mike mohammed nancy nick olga oliver olivia omar oscar paul peggy peter "
      "priya rachel raj richard robert sam sara sarah sophie steve susan thomas tim tom trent "
      "victor walter wei william yuki zoe");
  const std::vector<std::string> words = split_words(key);
  const bool is_numbered_user = words.size() == 1 && words[0] == "user" && count_digits(key) > 0;
  return key.contains('\\') || is_numbered_user ||
         (!words.empty() && given_names.contains(words.front()));
}

}  // namespace

bool is_identifier_key(std::string_view key) {
  const std::size_t at_sign = key.find('@', 1);
  return key.contains("://") ||
         (at_sign != std::string_view::npos && key.substr(at_sign).contains('.')) ||
         get_longest_run(key, kDecimalDigits) >= 6 ||
         (get_longest_run(key, "0123456789abcdefABCDEF-") >= 16 && count_digits(key) > 0) ||
         (std::ranges::count(key, '.') >= 3 && get_longest_run(key, "0123456789.") >= 7) ||
         is_phone_number(key) || is_ipv6_or_mac_address(key);
}

bool is_literal_key(std::string_view key) {
  constexpr std::size_t kMaxNameLength = 64;
  const std::size_t digit_count = count_digits(key);
  return (!key.empty() && kDecimalDigits.contains(key.front())) || key.contains('/') ||
         key.contains('\\') || (digit_count >= 3 && 4 * digit_count >= key.size()) ||
         key.size() > kMaxNameLength;
}

bool is_host_or_user_key(std::string_view key) { return is_host_name(key) || is_user_name(key); }

bool is_common_field_name(std::string_view key) {
  static const WordSet field_words = make_word_set(
      "action active address after amount at author avg before billing body category code color "
      "committer content count created current date deleted description destination email enabled "
      "end failed format from href id key kind label language length level limit max mean message "
      "min name new next number offset old owner path previous priority recipient ref request "
      "response sender shipping size source start state status sum target text time timestamp "
      "title to total type updated uri url value version");
  const std::vector<std::string> words = split_words(key);
  return !words.empty() &&
         (field_words.contains(words.back()) || words.front() == "old" || words.front() == "new");
}

bool is_map_field_name(std::string_view name) {
  static constexpr auto kSuffixes = std::to_array<std::string_view>(
      {"labels", "annotations", "headers", "env", "environment", "variables", "_map", "byid",
       "byname", "pathparameters", "queryparameters", "querystringparameters"});
  const std::string text = to_lower(name);
  return text.contains("dependencies") || text.starts_with("by_") || text.contains("_by_") ||
         name.ends_with("Map") || std::ranges::any_of(kSuffixes, [&](std::string_view suffix) {
           return text.ends_with(suffix);
         });
}

bool is_collection_field_name(std::string_view name) {
  static const WordSet collections = make_word_set(
      "accounts authors clients contacts contributors customers employees hostnames hosts logins "
      "machines members nodes owners peers people players servers usernames users");
  const std::vector<std::string> words = split_words(name);
  // A final "by", as in "created_by", names one record.
  const bool is_grouping =
      words.size() > 1 && (words[words.size() - 2] == "by" || words[words.size() - 2] == "per");
  return is_grouping || (!words.empty() && collections.contains(words.back()));
}

bool is_schema_field_name(std::string_view name) {
  static const WordSet schema_words =
      make_word_set("columns definitions defs fields inputs outputs parameters properties schemas");
  const std::vector<std::string> words = split_words(name);
  return !words.empty() && schema_words.contains(words.back());
}

bool is_record_field_name(std::string_view name) {
  static const WordSet record_words = make_word_set(
      "bounds changes coordinates credentials details dimensions limits links options permissions "
      "preferences settings statistics stats totals");
  const std::vector<std::string> words = split_words(name);
  return !words.empty() && record_words.contains(words.back());
}

bool is_plural_name(std::string_view name) {
  const std::string text = to_lower(name);
  return text.ends_with('s') && !text.ends_with("ss") && !text.ends_with("us");
}

}  // namespace serbench::input
