// JSON, and any number of JSON values one after another. simdjson parses each piece, and a list or
// an object that is too large for a piece is read member by member.
#include "datasets/generate.hpp"
#include "input/formats/extended_json.hpp"
#include "input/formats/json_cursor.hpp"
#include "input/formats/json_piece.hpp"
#include "input/formats/large_document.hpp"
#include "input/formats/readers.hpp"

namespace serbench::input {
namespace {

namespace dom = simdjson::dom;

static_assert(TextStream::kPadding >= simdjson::SIMDJSON_PADDING);

// Each function that reads a value takes `max_depth`, the nesting that is left for it.
class JsonReader {
 public:
  JsonReader(TextStream& text, Sample& sample)
      : text_(&text), sample_(&sample), cursor_(text, sample) {
    parser_.number_as_string(true);
    // simdjson counts the document as a level.
    if (parser_.allocate(kMiB, kMaxNesting + 1) != simdjson::SUCCESS) {
      throw std::bad_alloc();
    }
  }

  SampledFile read() {
    SampledFile result{.format = read_documents() > 1 ? "NDJSON" : "JSON",
                       .records = sample_->take()};
    for (Record& record : result.records) {
      const bool may_have_wrapper = record.source.empty() || record.source.contains('$');
      if (!record.source.empty()) {
        std::string source = std::exchange(record.source, {});
        source.reserve(source.size() + simdjson::SIMDJSON_PADDING);
        record.value = make_converter(source).convert_element(parse_piece(source).value());
      }
      // With a declared type, conform() decides which objects are wrappers.
      if (may_have_wrapper && sample_->infers_type()) {
        decode_type_wrappers(record.value);
      }
    }
    return result;
  }

 private:
  // Returns the number of top-level values.
  std::size_t read_documents() {
    if (cursor_.skip_space() && cursor_.peek_token() == '[' && cursor_.is_only_value()) {
      read_top_level_list();
      return 1;
    }
    std::size_t document_count = 0;
    for (bool by_line = true; cursor_.skip_space(); ++document_count) {
      // After one value that is not a line, looking for the ends of lines would be wasted.
      by_line = by_line && read_line();
      if (!by_line) {
        const bool is_object = cursor_.peek_token() == '{';
        read_document(kMaxNesting);
        if (is_object && cursor_.skip_space()) {
          cursor_.skip_token(',');
        }
      }
    }
    return document_count;
  }

  void read_top_level_list() {
    sample_->enter_list();
    cursor_.begin_top_level_list();
    read_members([&](const Step& /*member*/) {
      read_document(kMaxNesting - 1);
      // An error between two items is in neither of them.
      cursor_.peek_token();
      cursor_.begin_document();
    });
    if (cursor_.skip_space()) {
      text_->fail(0,
                  "malformed JSON: text follows the top-level list; remove it, or join the lists");
    }
  }

  // Returns false, with nothing consumed, unless the line is exactly one value.
  bool read_line() {
    const std::string_view line = cursor_.find_line();
    dom::element root;
    if (line.empty() || parse_piece(line).get(root) != simdjson::SUCCESS) {
      return false;
    }
    if (sample_->records_path()) {
      PieceConverter converter = make_converter(line);
      select_in_piece(root, 0, converter);
    } else {
      add_piece(root, line);
    }
    text_->consume(line.size(), 1);
    return true;
  }

  void read_document(std::size_t max_depth) {
    cursor_.begin_document();
    if (sample_->records_path()) {
      select_records(0, max_depth);
    } else {
      read_record(max_depth);
    }
  }

  // `text` must be followed by simdjson's padding. Strict JSON is parsed once, in place.
  simdjson::simdjson_result<dom::element> parse_piece(std::string_view text) {
    const auto result = parser_.parse(text.data(), text.size(), false);
    if (result.error() == simdjson::SUCCESS) {
      return result;
    }
    const std::string normalized = normalize_json(text);
    return parser_.parse(normalized);
  }

  PieceConverter make_converter(std::string_view piece) const {
    return {piece, sample_->has_type_file()};
  }

  // Calls `use(root, text)` with the value at the front, and consumes it. Returns false instead if
  // the value is a container that is too large for a piece.
  bool read_piece(std::size_t max_depth, const auto& use) {
    const std::optional<std::string_view> piece = cursor_.find_piece(max_depth);
    if (!piece) {
      return false;
    }
    dom::element root;
    if (const simdjson::error_code error = parse_piece(*piece).get(root)) {
      cursor_.throw_parse_error(*piece, simdjson::error_message(error));
    }
    use(root, *piece);
    text_->consume(piece->size());
    return true;
  }

  // Calls `read_member` at the start of each member of the container at the front.
  void read_members(const auto& read_member) {
    const char closing_bracket = cursor_.peek_token() == '[' ? ']' : '}';
    text_->consume(1, 0);
    for (std::size_t index = 0; !cursor_.skip_token(closing_bracket); ++index) {
      read_member(closing_bracket == ']' ? Step::make_index(index) : read_key());
      if (!cursor_.skip_token(',') && cursor_.peek_token() != closing_bracket) {
        cursor_.throw_syntax_error(
            0, fmt::format("expected ',' or '{}' after a value", closing_bracket));
      }
    }
  }

  Step read_key() {
    if (cursor_.peek_token() != '"') {
      cursor_.throw_syntax_error(0, "expected a key in double quotes");
    }
    Step key;
    read_piece(0, [&](dom::element root, std::string_view /*text*/) {
      key = Step::make_key(root.get_string().value());
    });
    if (!cursor_.skip_token(':')) {
      cursor_.throw_syntax_error(0, "expected ':' after a key");
    }
    return key;
  }

  void skip_value(std::size_t max_depth) {
    if (!read_piece(max_depth, [](dom::element /*root*/, std::string_view /*text*/) {})) {
      read_members([&](const Step& /*member*/) { skip_value(max_depth - 1); });
    }
  }

  void read_record(std::size_t max_depth) {
    if (read_piece(max_depth,
                   [&](dom::element root, std::string_view text) { add_piece(root, text); })) {
      return;
    }
    const std::size_t line = text_->get_line();
    if (!sample_->is_next_sampled()) {
      skip_value(max_depth);
    }
    sample_->add_record(line, [&] {
      DocumentMeter meter(*sample_, line);
      return read_metered_value(meter, max_depth);
    });
  }

  Value read_metered_value(DocumentMeter& meter, std::size_t max_depth) {
    Value value;
    if (read_piece(max_depth, [&](dom::element root, std::string_view text) {
          meter.add_weight(compute_weight(root));
          value = make_converter(text).convert_element(root);
        })) {
      return value;
    }
    const bool is_list = cursor_.peek_token() == '[';
    meter.begin_container(is_list);
    MemberBuffer members(meter);
    read_members([&](const Step& member) {
      meter.begin_member(member.key);
      if (!is_list) {
        meter.add_weight(compute_text_weight(member.key.size()));
        members.add_value(member.key);
      }
      members.add_value(read_metered_value(meter, max_depth - 1));
    });
    meter.end_container();
    return is_list ? Value(members.take_list()) : Value(members.take_map());
  }

  // Adds a whole piece as one record, and defers its conversion where that saves memory.
  void add_piece(dom::element root, std::string_view text) {
    // Text that is mostly indentation would take more memory than the value.
    constexpr std::size_t kMaxBytesPerWeight = 3;
    if (sample_->is_next_sampled()) {
      const std::size_t weight = compute_weight(root);
      if (weight > kMaxCallBytes) {
        sample_->throw_too_large(text_->get_line());
      }
      if (sample_->get_record_count() > 0 && text.size() <= kMaxBytesPerWeight * weight) {
        sample_->add_source(text_->get_line(), text, weight);
        return;
      }
    }
    sample_->add_record(text_->get_line(),
                        [&] { return make_converter(text).convert_element(root); });
  }

  // Follows --records from `step_index` through the value at the front.
  void select_records(std::size_t step_index, std::size_t max_depth) {
    if (read_piece(max_depth, [&](dom::element root, std::string_view text) {
          PieceConverter converter = make_converter(text);
          select_in_piece(root, step_index, converter);
        })) {
      return;
    }
    sample_->visit_step(step_index,
                        cursor_.peek_token() == '[' ? ValueKind::kList : ValueKind::kObject);
    const Path& path = *sample_->records_path();
    read_members([&](const Step& member) {
      if (step_index == path.steps.size()) {
        read_record(max_depth - 1);
      } else if (member.kind == Step::Kind::kKey ? sample_->match_key(step_index, member.key)
                                                 : path.match_index(step_index, member.index)) {
        select_records(step_index + 1, max_depth - 1);
      } else {
        skip_value(max_depth - 1);
      }
    });
  }

  void select_in_piece(dom::element element, std::size_t step_index, PieceConverter& converter) {
    const Path& path = *sample_->records_path();
    const bool holds_records = step_index == path.steps.size();
    const auto visit_member = [&](dom::element member, bool is_selected) {
      if (!is_selected || (holds_records && !sample_->is_next_sampled())) {
        converter.skip_element(member);
      }
      if (holds_records) {
        sample_->add_record(text_->get_line(), [&] { return converter.convert_element(member); });
      } else if (is_selected) {
        select_in_piece(member, step_index + 1, converter);
      }
    };
    if (element.is_array()) {
      sample_->visit_step(step_index, ValueKind::kList);
      std::size_t index = 0;
      for (const dom::element item : dom::array(element)) {
        visit_member(item, holds_records || path.match_index(step_index, index++));
      }
    } else if (element.is_object()) {
      sample_->visit_step(step_index, ValueKind::kObject);
      for (const dom::key_value_pair member : dom::object(element)) {
        visit_member(member.value, holds_records || sample_->match_key(step_index, member.key));
      }
    } else {
      sample_->visit_step(step_index, ValueKind::kNull);
      converter.skip_element(element);
    }
  }

  TextStream* text_;
  Sample* sample_;
  JsonCursor cursor_;
  dom::parser parser_;
};

}  // namespace

SampledFile read_json_records(TextStream& text, Sample& sample) {
  return JsonReader(text, sample).read();
}

}  // namespace serbench::input
