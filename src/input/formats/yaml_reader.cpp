// YAML 1.2 with its core schema and merge keys, built from libfyaml's events.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "input/formats/large_document.hpp"
#include "input/formats/readers.hpp"
#include "input/formats/yaml_parser.hpp"
#include "input/formats/yaml_scalar.hpp"
#include "input/plain.hpp"
#include "platform/interrupt.hpp"
#include "support/hash.hpp"

namespace serbench::input {
namespace {

// The line of the last document marker that content follows within the lookahead, or 0. A marker at
// the start of a line cannot be part of a scalar.
std::size_t find_last_marker_line(TextStream& text) {
  while (text.get_window().size() < kLookaheadBytes && text.read_more()) {
  }
  const std::string_view head =
      text.get_window().substr(0, text.get_window().find_last_not_of("-. \r\n"));
  // npos + 1 is 0.
  const std::size_t offset = std::max(head.rfind("\n---") + 1, head.rfind("\n...") + 1);
  return offset == 0 ? 0 : 1 + std::ranges::count(head.substr(0, offset), '\n');
}

class YamlReader {
 public:
  YamlReader(TextStream& text, Sample& sample)
      : last_marker_line_(find_last_marker_line(text)),
        parser_(text, sample),
        sample_(&sample),
        meter_(sample, 1) {}

  std::vector<Note> read() {
    parser_.read_event();
    bool is_first = true;
    bool has_top_level_list = false;
    while (parser_.read_event() == FYET_DOCUMENT_START) {
      anchors_.clear();
      const fy_event_type type = parser_.read_event();
      // An empty document is what an extra "---" leaves.
      const bool is_empty = parser_.is_plain_scalar() && parser_.get_tag().empty() &&
                            resolve_yaml_scalar(parser_.get_scalar(), false).is<Value::Null>();
      if (!is_empty && has_top_level_list) {
        parser_.fail("a document follows the top-level list; join them into one list");
      }
      if (type == FYET_SEQUENCE_START && is_first && last_marker_line_ <= parser_.get_line()) {
        has_top_level_list = true;
        sample_->enter_list();
        while (parser_.read_event() != FYET_SEQUENCE_END) {
          read_document(1);
        }
      } else if (!is_empty) {
        read_document(0);
      }
      is_first = is_first && is_empty;
      parser_.read_event();
    }
    if (!has_custom_tags_) {
      return {};
    }
    return {make_note(NoteEffect::kChangesMeasurement,
                      "Custom YAML tags were dropped, and their values kept")};
  }

 private:
  struct AnchoredValue {
    Value value;
    std::size_t weight = 0;
    std::size_t height = 0;
  };

  // In each of these functions the current event starts a node inside `depth` containers.
  void read_document(std::size_t depth) {
    if (sample_->records_path()) {
      select_records(0, depth);
    } else {
      read_record(depth);
    }
  }

  void read_record(std::size_t depth) {
    const std::size_t line = parser_.get_line();
    Value record = read_metered_node(depth);
    sample_->add_record(line, [&] { return std::move(record); });
  }

  Value read_metered_node(std::size_t depth) {
    check_interrupt();
    meter_ = DocumentMeter(*sample_, parser_.get_line());
    return read_node(depth);
  }

  // Follows --records from `step_index`, or skips the node if there is none. It builds only the
  // records, and the nodes that an alias may refer to.
  void select_records(std::optional<std::size_t> step_index, std::size_t depth) {
    const std::size_t line = parser_.get_line();
    const bool is_list = parser_.get_type() == FYET_SEQUENCE_START;
    if ((!is_list && parser_.get_type() != FYET_MAPPING_START) || !parser_.get_anchor().empty()) {
      Value value = read_metered_node(depth);
      if (step_index) {
        sample_->add_members(line, std::move(value), *step_index);
      }
      return;
    }
    check_depth(depth + 1);
    if (step_index) {
      sample_->visit_step(*step_index, is_list ? ValueKind::kList : ValueKind::kObject);
    }
    const bool holds_records = step_index == sample_->records_path()->steps.size();
    const auto read_member = [&](const auto& is_selected) {
      if (holds_records) {
        read_record(depth + 1);
      } else {
        select_records(step_index && is_selected() ? std::optional(*step_index + 1) : std::nullopt,
                       depth + 1);
      }
    };
    if (is_list) {
      for (std::size_t index = 0; parser_.read_event() != FYET_SEQUENCE_END; ++index) {
        read_member([&] { return sample_->records_path()->match_index(*step_index, index); });
      }
      return;
    }
    meter_ = DocumentMeter(*sample_, line);
    Value::Map merged = read_mapping(depth + 1, [&](const std::string& key) {
      read_member([&] { return sample_->match_key(*step_index, key); });
      meter_ = DocumentMeter(*sample_, line);
    });
    if (step_index) {
      sample_->add_members(line, std::move(merged), *step_index);
    }
  }

  void check_depth(std::size_t depth) {
    max_depth_ = std::max(max_depth_, depth);
    if (depth > kMaxNesting) {
      sample_->throw_too_deep(parser_.get_line(), parser_.get_column());
    }
  }

  // Anchors and aliases are expanded to copies, so a small file can grow exponentially.
  void add_copy_weight(std::size_t weight) {
    constexpr std::size_t kBaseCopyWeight = 8 * kMiB;
    constexpr std::size_t kMaxExpansionFactor = 16;
    copied_weight_ += weight;
    if (copied_weight_ > kBaseCopyWeight + (kMaxExpansionFactor * parser_.get_bytes_read())) {
      parser_.fail(fmt::format(
          "aliases expand the file by more than {} MiB and {} times its size; use fewer of them",
          kBaseCopyWeight / kMiB, kMaxExpansionFactor));
    }
  }

  Value read_node(std::size_t depth) {
    if (parser_.get_type() == FYET_ALIAS) {
      const auto found = anchors_.find(std::string(parser_.get_alias()));
      if (found == anchors_.end()) {
        parser_.fail("undefined or recursive alias; define the anchor first");
      }
      check_depth(depth + found->second.height);
      add_copy_weight(found->second.weight);
      meter_.add_weight(found->second.weight);
      return found->second.value;
    }
    const std::string anchor(parser_.get_anchor());
    const std::size_t start_weight = meter_.get_weight();
    const std::size_t outer_max_depth = std::exchange(max_depth_, depth);
    Value value = read_content(depth);
    if (!anchor.empty()) {
      const std::size_t weight = meter_.get_weight() - start_weight;
      add_copy_weight(weight);
      anchors_[anchor] = {value, weight, max_depth_ - depth};
    }
    max_depth_ = std::max(max_depth_, outer_max_depth);
    return value;
  }

  Value read_content(std::size_t depth) {
    constexpr std::string_view kCore = "tag:yaml.org,2002:";
    const std::string_view tag = parser_.get_tag();
    has_custom_tags_ |= !tag.empty() && tag != "!" && !tag.starts_with(kCore);
    if (parser_.get_type() == FYET_SCALAR) {
      const std::string_view text = parser_.get_scalar();
      meter_.add_weight(compute_text_weight(text.size()));
      const std::string_view name = tag.starts_with(kCore) ? tag.substr(kCore.size()) : "";
      const bool typed = name == "null" || name == "bool" || name == "int" || name == "float";
      return typed || (tag.empty() && parser_.is_plain_scalar())
                 ? resolve_yaml_scalar(text, sample_->has_type_file())
                 : Value(text);
    }
    check_depth(depth + 1);
    const bool is_list = parser_.get_type() == FYET_SEQUENCE_START;
    meter_.begin_container(is_list);
    MemberBuffer members(meter_);
    if (is_list) {
      while (parser_.read_event() != FYET_SEQUENCE_END) {
        meter_.begin_member();
        members.add_value(read_node(depth + 1));
      }
      meter_.end_container();
      return members.take_list();
    }
    Value::Map merged = read_mapping(depth + 1, [&](const std::string& key) {
      meter_.begin_member(key);
      members.add_value(key);
      members.add_value(read_node(depth + 1));
    });
    meter_.end_container();
    Value::Map map = members.take_map();
    std::ranges::move(merged, std::back_inserter(map));
    return map;
  }

  // Calls `read_member` with each key, at the start of its value. Returns the members that "<<"
  // adds.
  Value::Map read_mapping(std::size_t depth,
                          const std::function<void(const std::string&)>& read_member) {
    std::vector<std::uint64_t> key_hashes;
    Value::List merge_sources;
    while (parser_.read_event() != FYET_MAPPING_END) {
      // A key is text as it is written, so that 200 and "200" are the same.
      const bool is_scalar = parser_.get_type() == FYET_SCALAR;
      const bool is_merge = parser_.is_plain_scalar() && parser_.get_scalar() == "<<";
      Value key = read_node(depth);
      if (is_scalar) {
        key = parser_.get_scalar();
      } else if (!key.is<std::string>()) {
        parser_.fail("a key must be a scalar; put it in quotes");
      }
      parser_.read_event();
      if (!is_merge) {
        key_hashes.push_back(hash(key.text()));
        read_member(key.text());
      } else if (Value source = read_node(depth); source.is<Value::List>()) {
        merge_sources.append_range(source.as<Value::List>());
      } else {
        merge_sources.push_back(std::move(source));
      }
    }
    return merge_sources.empty() ? Value::Map() : merge_mappings(merge_sources, key_hashes);
  }

  Value::Map merge_mappings(Value::List& sources,
                            const std::vector<std::uint64_t>& key_hashes) const {
    std::unordered_set<std::uint64_t> present(key_hashes.begin(), key_hashes.end());
    Value::Map merged;
    for (Value& source : sources) {
      if (!source.is<Value::Map>()) {
        parser_.fail("only mappings can be merged with <<; quote the key if it is not a merge");
      }
      for (auto& member : source.as<Value::Map>()) {
        if (present.insert(hash(member.first.text())).second) {
          merged.push_back(std::move(member));
        }
      }
    }
    return merged;
  }

  std::size_t last_marker_line_;
  YamlParser parser_;
  Sample* sample_;
  DocumentMeter meter_;
  std::unordered_map<std::string, AnchoredValue> anchors_;
  std::size_t copied_weight_ = 0;
  std::size_t max_depth_ = 0;
  bool has_custom_tags_ = false;
};

}  // namespace

SampledFile read_yaml_records(TextStream& text, Sample& sample) {
  std::vector<Note> notes = YamlReader(text, sample).read();
  return {.format = "YAML", .records = sample.take(), .notes = std::move(notes)};
}

}  // namespace serbench::input
