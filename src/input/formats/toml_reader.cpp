// TOML, by toml++. Dates and times become text, as RFC 3339 writes them.

// toml++ would otherwise assert on some malformed files.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "input/annotated_scalar.hpp"
#include "input/formats/large_document.hpp"
#include "input/formats/readers.hpp"
#include "input/formats/toml_chunks.hpp"
#include "input/plain.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

// Parses one chunk of a file, and adds it to the sample as a document.
class TomlChunkReader {
 public:
  TomlChunkReader(std::string_view text, std::size_t first_line, Sample& sample)
      : text_(text), first_line_(first_line), sample_(&sample), meter_(sample, first_line) {}

  void read() {
    scan_lines();
    try {
      if (const toml::table document = toml::parse(text_); !document.empty()) {
        sample_->add_document(first_line_, [&] { return convert_node(document, 0); });
      }
    } catch (const toml::parse_error& error) {
      const toml::source_position& start = error.source().begin;
      if (error.description().contains("maximum nested value depth")) {
        throw_too_deep(start.line, start.column);
      }
      throw InputError("{}:{}: malformed TOML: {}; correct the syntax there",
                       sample_->format_location(first_line_ + start.line - 1), start.column,
                       error.description());
    }
  }

 private:
  [[noreturn]] void throw_too_deep(std::size_t chunk_line, std::size_t column) const {
    sample_->throw_too_deep(first_line_ + chunk_line - 1, column);
  }

  // Also limits dotted keys: toml++ recurses once for each part, with no limit of its own.
  void scan_lines() {
    constexpr std::size_t kMaxDots = 16 * kMaxNesting;
    std::size_t dot_count = 0;
    for (std::size_t offset = 0; offset < text_.size(); ++offset) {
      const char character = text_[offset];
      dot_count =
          character == '\n' || character == ',' ? 0 : dot_count + (character == '.' ? 1 : 0);
      if (dot_count > kMaxDots) {
        throw_too_deep(line_offsets_.size(), offset - line_offsets_.back() + 1);
      }
      if (character == '\n') {
        line_offsets_.push_back(offset + 1);
      }
    }
  }

  // toml++ counts columns in code points. Resuming from the previous number keeps a long line
  // linear.
  std::string_view get_number_text(const toml::source_position& start) {
    if (start.line != cursor_.line || start.column < cursor_.column) {
      cursor_ = {.line = start.line, .column = 1};
      cursor_offset_ = line_offsets_.at(start.line - 1);
    }
    for (; cursor_.column < start.column; ++cursor_.column) {
      do {
        ++cursor_offset_;
      } while (cursor_offset_ < text_.size() &&
               (static_cast<unsigned char>(text_[cursor_offset_]) & 0xc0U) == 0x80U);
    }
    const std::string_view rest = text_.substr(cursor_offset_);
    return rest.substr(0, rest.find_first_of(" \t\r\n,]}#"));
  }

  // With --records the document is not an instance, so only its records' sizes count.
  void add_weight(std::size_t weight) {
    if (!sample_->records_path()) {
      meter_.add_weight(weight);
    }
  }

  Value convert_node(const toml::node& node, std::size_t depth) {
    if (node.is_value()) {
      Value scalar = convert_scalar(node);
      add_weight(compute_value_weight(scalar));
      return scalar;
    }
    if (depth >= kMaxNesting) {
      throw_too_deep(node.source().begin.line, node.source().begin.column);
    }
    meter_.begin_container(node.is_array());
    Value container = node.is_array() ? convert_array(*node.as_array(), depth + 1)
                                      : convert_table(*node.as_table(), depth + 1);
    meter_.end_container();
    return container;
  }

  Value convert_array(const toml::array& array, std::size_t depth) {
    Value::List list;
    for (const toml::node& item : array) {
      meter_.begin_member();
      list.push_back(convert_node(item, depth));
    }
    return list;
  }

  Value convert_table(const toml::table& table, std::size_t depth) {
    // toml++ sorts a table by key, so the file's order has to be restored.
    std::vector<std::pair<const toml::key*, const toml::node*>> members;
    for (const auto& [key, member] : table) {
      members.emplace_back(&key, &member);
    }
    std::ranges::stable_sort(members, [](const auto& left, const auto& right) {
      return left.first->source().begin < right.first->source().begin;
    });
    Value::Map map;
    for (const auto& [key, member] : members) {
      meter_.begin_member(key->str());
      add_weight(compute_text_weight(key->length()));
      map.emplace_back(key->str(), convert_node(*member, depth));
    }
    return map;
  }

  Value convert_scalar(const toml::node& node) {
    return node.visit([&]<class Node>(const Node& scalar) -> Value {
      if constexpr (toml::is_container<Node>) {
        std::unreachable();
      } else if constexpr (toml::is_chronological<Node>) {
        std::ostringstream text;
        text << scalar.get();
        return text.str();
      } else if constexpr (toml::is_floating_point<Node>) {
        return annotate_number(scalar.get(), get_number_text(node.source().begin),
                               sample_->has_type_file());
      } else {
        return scalar.get();
      }
    });
  }

  std::string_view text_;
  std::size_t first_line_;
  Sample* sample_;
  DocumentMeter meter_;
  std::vector<std::size_t> line_offsets_{0};
  toml::source_position cursor_{};
  std::size_t cursor_offset_ = 0;
};

}  // namespace

SampledFile read_toml_records(TextStream& text, Sample& sample) {
  TomlChunker chunker(text, sample);
  while (const std::size_t size = chunker.read_chunk()) {
    text.require_utf8(size);
    TomlChunkReader(text.get_window().substr(0, size), text.get_line(), sample).read();
    text.consume(size);
  }
  return {.format = "TOML", .records = sample.take()};
}

}  // namespace serbench::input
