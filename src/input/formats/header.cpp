#include "input/formats/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "input/notes.hpp"

namespace serbench::input {

std::vector<std::string> make_column_names(std::vector<std::string> header,
                                           std::vector<Note>& notes) {
  std::unordered_set<std::string> used_names(header.begin(), header.end());
  std::unordered_map<std::string, std::size_t> use_counts;
  std::vector<std::string> changed;
  for (std::size_t index = 0; index < header.size(); ++index) {
    std::string& name = header[index];
    if (++use_counts[name] == 1 && !name.empty()) {
      continue;
    }
    const std::string stem = name.empty() ? "column" : name;
    std::size_t number = name.empty() ? index + 1 : use_counts[name];
    do {
      name = fmt::format("{}_{}", stem, number++);
    } while (!used_names.insert(name).second);
    changed.push_back(format_key(name));
  }
  if (!changed.empty()) {
    notes.push_back(make_field_note(NoteEffect::kObservation,
                                    "Columns with an empty or duplicate name were renamed", changed,
                                    changed.size()));
  }
  return header;
}

void apply_header_line(const std::vector<std::string>& first, HeaderLineOptions options,
                       SampledFile& result) {
  std::vector<Record>& records = result.records;
  const bool sampled = records.front().position == 0;
  const auto rows = std::span(records).subspan(sampled ? 1 : 0);
  // The first list is a header if some column has no strings below it.
  std::vector<bool> has_text(first.size());
  std::vector<bool> has_other(first.size());
  for (const Record& row : rows) {
    if (!row.value.is<Value::List>() || row.value.as<Value::List>().size() != first.size()) {
      return;
    }
    std::size_t index = 0;
    for (const Value& cell : row.value.as<Value::List>()) {
      if (!cell.is<Value::Null>()) {
        (cell.is<std::string>() ? has_text : has_other)[index] = true;
      }
      ++index;
    }
  }
  bool is_header = options.is_forced && !rows.empty();
  for (std::size_t index = 0; index < first.size(); ++index) {
    is_header |= has_other[index] && !has_text[index];
  }
  if (!is_header) {
    return;
  }
  result.notes.push_back(make_note(
      NoteEffect::kObservation,
      options.keep_tuples ? "The first list is a header, and was skipped"
                          : "The first list is a header: the others are records with its names"));
  const std::vector<std::string> names = make_column_names(first, result.notes);
  for (Record& row : rows) {
    --row.position;
    if (!options.keep_tuples) {
      Value::Map fields;
      for (Value& cell : row.value.as<Value::List>()) {
        fields.emplace_back(names[fields.size()], std::move(cell));
      }
      row.value = std::move(fields);
    }
  }
  records.erase(records.begin(), records.begin() + (sampled ? 1 : 0));
  // Declared, so that inference does not take the names for map keys.
  result.declared = Type{.kind = TypeKind::kRecord};
  result.header_count = 1;
}

}  // namespace serbench::input
