// Reads the rows of a CSV file. Every row contributes to its columns' types, sampled or not.
#include <algorithm>
#include <array>
#include <span>

#include "input/formats/csv_plausibility.hpp"
#include "input/formats/csv_scanner.hpp"
#include "input/formats/csv_table.hpp"
#include "input/formats/header.hpp"
#include "input/formats/readers.hpp"
#include "input/notes.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

class CsvReader {
 public:
  CsvReader(TextStream& text, Sample& sample) : text_(&text), scanner_(text), sample_(&sample) {}

  SampledFile read(const CsvOptions& options, CsvTable& table) {
    if (sample_->records_path()) {
      sample_->records_path()->fail("the option does not apply to CSV, where each row is a record");
    }
    read_header(options);
    while (scanner_.parse_row(columns_.size())) {
      dispatch_row(scanner_.get_row());
      scanner_.consume_row();
    }
    finish_footer();
    require_records();
    result_.records = sample_->take();
    name_cells(table);
    add_row_notes();
    return std::move(result_);
  }

 private:
  // A row of totals or of one text cell, which is a footer if no record follows it.
  struct PendingRow {
    std::string text;
    std::size_t line = 0;
  };

  // `description` must hold no text from the file.
  void add_note(NoteEffect effect, std::string description) {
    result_.notes.push_back(make_note(effect, std::move(description)));
  }

  void add_skip_note(std::size_t count, std::string_view noun) {
    if (count > 0) {
      add_note(NoteEffect::kObservation, fmt::format("{} skipped", format_count(count, noun)));
    }
  }

  void read_header(const CsvOptions& options) {
    const CsvPreamble preamble = scanner_.consume_preamble();
    const CsvHeadText head_text{.text = scanner_.read_head(),
                                .is_whole_file = scanner_.is_at_end(),
                                .has_table_extension = options.has_table_extension,
                                .separator = preamble.separator};
    const CsvHead head = parse_csv_head(head_text);
    layout_ = find_csv_layout(head, {.has_header = options.has_header,
                                     .user_type = options.user_type,
                                     .last_comment = preamble.last_comment});
    if (!options.has_table_extension && !options.has_header.has_value() && !preamble.separator &&
        options.user_type == nullptr) {
      if (const auto cause = find_non_table_cause(head_text.text, head, layout_)) {
        text_->fail(0, *cause);
      }
    }
    scanner_.start_records(head, layout_);
    typical_width_ = head.width;
    columns_.resize(layout_.names.size());
    result_.format = head.dialect.separator == '\t' && columns_.size() > 1 ? "TSV" : "CSV";
    comment_count_ =
        preamble.comment_count - (layout_.header_source == HeaderSource::kComment ? 1 : 0);
    add_layout_notes(options);
  }

  void add_layout_notes(const CsvOptions& options) {
    using enum NoteEffect;
    if (scanner_.get_dialect().separator == ' ') {
      add_note(kObservation, "Columns are separated by spaces");
    }
    if (layout_.title_row_count > 0) {
      add_note(kObservation, fmt::format("{} above the table skipped",
                                         format_count(layout_.title_row_count, "title row")));
    }
    if (layout_.header_source == HeaderSource::kNone && !options.has_header.has_value()) {
      add_note(kObservation, "The first row is data, not a header (--header overrides this)");
    } else if (layout_.header_source == HeaderSource::kAssumedFirstRow) {
      add_note(kObservation,
               "The first row is assumed to be a header (--no-header overrides this)");
    } else if (layout_.header_source == HeaderSource::kComment) {
      add_note(kObservation, "The last leading # line is the header (--no-header overrides this)");
    }
    if (layout_.has_units_row) {
      add_note(kChangesMeasurement, "The row below the header has no numbers, so it was skipped");
    }
    if (layout_.has_row_names) {
      add_note(kObservation, "The header is one cell short, so the first column holds row names");
    }
  }

  void dispatch_row(const CsvRow& row) {
    constexpr std::size_t kMaxFooterRows = 10;
    if (row.is_blank()) {
      empty_row_count_ += row.cells.size() > 1 ? 1 : 0;
      follows_blank_row_ = true;
      return;
    }
    if (is_comment(row) || is_header_rule(row)) {
      ++comment_count_;
    } else if (repeats_header(row)) {
      ++repeated_header_count_;
    } else if (pending_rows_.size() < kMaxFooterRows &&
               (may_be_footer(row) || is_sparse_text(row))) {
      has_footer_evidence_ = has_footer_evidence_ || has_text_among_numbers(row) ||
                             (pending_rows_.empty() && may_be_footer(row));
      pending_rows_.push_back(
          {std::string(text_->get_window().substr(0, row.byte_count)), text_->get_line()});
    } else {
      add_pending_rows();
      add_row(row, text_->get_line());
      follows_blank_row_ = false;
    }
  }

  bool is_comment(const CsvRow& row) const {
    const CsvCell& first = row.cells.front();
    if (first.is_quoted || !first.raw.starts_with('#')) {
      return false;
    }
    return scanner_.get_dialect().separator == ' ' ||
           (row.cells.size() != columns_.size() && (first.raw == "#" || first.raw[1] == ' '));
  }

  // The "---+---" that psql prints below the header.
  bool is_header_rule(const CsvRow& row) const {
    return sample_->get_record_count() == 0 && columns_.size() > 1 && row.cells.size() == 1 &&
           row.cells.front().raw.find_first_not_of("-+= ") == std::string_view::npos;
  }

  void require_records() {
    if (sample_->get_record_count() > 0) {
      return;
    }
    if (layout_.header_source != HeaderSource::kNone) {
      sample_->throw_empty(
          "the file has no records, only a header; pass --no-header if that row is a record");
    }
    if (comment_count_ > 0) {
      sample_->throw_empty(
          "the file has no records, since every line starts with #; add a header line above "
          "them if they are records");
    }
  }

  bool repeats_header(const CsvRow& row) const {
    return layout_.header_source != HeaderSource::kNone && columns_.size() > 1 &&
           std::ranges::equal(row.cells, layout_.names, {}, &CsvCell::raw);
  }

  bool may_be_footer(const CsvRow& row) const {
    constexpr auto kTotalLabels = std::to_array<std::string_view>(
        {"Total", "TOTAL", "Totals", "Total:", "Grand Total", "Sum", "Summe", "Gesamt"});
    if (columns_.size() < 2 || short_row_count_ > 0 || sample_->get_record_count() == 0) {
      return false;
    }
    if (row.count_used_cells() > 1) {
      return row.cells.size() == columns_.size() && columns_.front().has_only_numbers() &&
             std::ranges::contains(kTotalLabels, row.cells.front().raw);
    }
    // Without a line ending or a blank row before it, a lone cell may be a truncated record.
    return (follows_blank_row_ || !pending_rows_.empty() ||
            (row.cells.size() == 1 && row.end == CsvRow::End::kLine)) &&
           classify_cell(row.cells.front()) == CellKind::kText;
  }

  // A note below a spreadsheet's table, or else a record with few values.
  bool is_sparse_text(const CsvRow& row) const {
    const auto is_empty = [](const CsvCell& cell) { return cell.raw.empty(); };
    return sample_->get_record_count() > 0 && row.cells.size() == columns_.size() &&
           2 * static_cast<std::size_t>(std::ranges::count_if(row.cells, is_empty)) >
               row.cells.size() &&
           std::ranges::all_of(row.cells, [&](const CsvCell& cell) {
             return is_empty(cell) || classify_cell(cell) == CellKind::kText;
           });
  }

  bool has_text_among_numbers(const CsvRow& row) const {
    for (std::size_t index = 0; index < std::min(row.cells.size(), columns_.size()); ++index) {
      if (columns_[index].has_only_numbers() &&
          classify_cell(row.cells[index]) == CellKind::kText) {
        return true;
      }
    }
    return false;
  }

  void add_pending_rows() {
    has_footer_evidence_ = false;
    for (const PendingRow& pending : pending_rows_) {
      CsvRow row;
      row.parse(pending.text, scanner_.get_dialect());
      add_row(row, pending.line);
    }
    pending_rows_.clear();
  }

  void finish_footer() {
    if (!has_footer_evidence_) {
      add_pending_rows();
    }
    if (!pending_rows_.empty()) {
      const std::string row_count = format_count(pending_rows_.size(), "footer row");
      add_note(NoteEffect::kChangesMeasurement,
               fmt::format("{} skipped, from line {}", row_count, pending_rows_.front().line));
    }
  }

  void check_cell_count(const CsvRow& row, std::size_t line) {
    const std::size_t width = columns_.size();
    if (row.count_used_cells() > width && row.cells.size() == typical_width_) {
      text_->fail(0, fmt::format("expected {} as in the header, got {}; add the missing column "
                                 "names, or put # before each line above the table",
                                 format_count(width, "cell"), row.cells.size()));
    }
    if (row.count_used_cells() > width) {
      text_->fail(0, fmt::format("expected {}, got {}; quote cells that contain the separator",
                                 format_count(width, "cell"), row.count_used_cells()));
    }
    const bool lacks_named_cells =
        std::ranges::any_of(std::span(layout_.names).subspan(std::min(row.cells.size(), width)),
                            [&](const std::string& name) {
                              return !name.empty() || layout_.header_source == HeaderSource::kNone;
                            });
    if (!lacks_named_cells) {
      return;
    }
    if (row.end == CsvRow::End::kEndOfText && short_row_count_ == 0) {
      text_->fail(0, fmt::format("expected {} cells, got {} before the end of the file; remove the "
                                 "row if the file is truncated, or else end it with a newline",
                                 width, row.cells.size()));
    }
    first_short_line_ = short_row_count_++ == 0 ? line : first_short_line_;
  }

  void add_row(const CsvRow& row, std::size_t line) {
    check_cell_count(row, line);
    const std::size_t cell_count = std::min(row.cells.size(), columns_.size());
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      if (index < cell_count) {
        columns_[index].add_cell(row.cells[index], line);
      } else {
        columns_[index].add_absent_cell();
      }
    }
    sample_->add_record(line, [&] {
      Value::Map cells;
      cells.reserve(cell_count);
      for (const CsvCell& cell : std::span(row.cells).first(cell_count)) {
        cells.emplace_back(layout_.names[cells.size()],
                           cell.is_null() ? Value() : Value(cell.get_text()));
      }
      return cells;
    });
  }

  void name_cells(CsvTable& table) {
    // Trailing separators leave unnamed, empty columns.
    while (columns_.size() > 1 && columns_.back().is_empty() && layout_.names.back().empty()) {
      columns_.pop_back();
      layout_.names.pop_back();
    }
    const std::vector<std::string> names = make_column_names(layout_.names, result_.notes);
    for (Record& record : result_.records) {
      auto& cells = record.value.as<Value::Map>();
      cells.resize(std::min(cells.size(), names.size()));
      for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index].first.as<std::string>() = names[index];
      }
    }
    table.add_file(names, columns_);
  }

  void add_row_notes() {
    add_skip_note(comment_count_, "comment line");
    add_skip_note(empty_row_count_, "empty row");
    add_skip_note(repeated_header_count_, "repeated header row");
    if (short_row_count_ > 0) {
      add_note(NoteEffect::kChangesMeasurement,
               fmt::format("{} shorter than the header, first at line {}: missing cells are absent",
                           format_count(short_row_count_, "row"), first_short_line_));
    }
    if (!scanner_.get_dialect().has_quoting) {
      add_note(NoteEffect::kObservation,
               "Quotes are read as ordinary characters, since they do not enclose single cells");
    } else if (const std::size_t line = scanner_.get_first_stray_quote_line(); line > 0) {
      add_note(NoteEffect::kChangesMeasurement,
               fmt::format("The quotes at line {} enclose lines that look like records, which are "
                           "read as one cell",
                           line));
    }
  }

  TextStream* text_;
  CsvScanner scanner_;
  Sample* sample_;
  CsvLayout layout_;
  std::vector<CsvColumn> columns_;
  std::size_t typical_width_ = 0;
  std::vector<PendingRow> pending_rows_;
  // Whether a pending row cannot be a record of this table.
  bool has_footer_evidence_ = false;
  bool follows_blank_row_ = false;
  std::size_t comment_count_ = 0;
  std::size_t empty_row_count_ = 0;
  std::size_t repeated_header_count_ = 0;
  std::size_t short_row_count_ = 0;
  std::size_t first_short_line_ = 0;
  SampledFile result_;
};

}  // namespace

SampledFile read_csv_records(TextStream& text, Sample& sample, const CsvOptions& options,
                             CsvTable& table) {
  return CsvReader(text, sample).read(options, table);
}

}  // namespace serbench::input
