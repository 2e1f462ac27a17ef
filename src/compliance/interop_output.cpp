#include "compliance/interop_output.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <tuple>

#include "compliance/rerun.hpp"

namespace serbench {
namespace {

constexpr std::size_t kMaxEdgeValueBlocks = 5;
constexpr std::size_t kMaxListedPairs = 3;

std::string get_row_id(const RowSpec& row) {
  return fmt::format("{}/{}", row.runner->language->id, row.name);
}

std::string format_pair_command(RowPair pair, const InteropFailure& failure,
                                const std::vector<std::string>& source_arguments) {
  return format_rerun_command(
      source_arguments,
      {"--interop", "--pair", get_row_id(*pair.writer) + "," + get_row_id(*pair.reader),
       failure.is_type ? "--type" : "--case", failure.filter_value});
}

std::string encode_excerpt(const PayloadExcerpt& excerpt) {
  return excerpt.is_text ? excerpt.data : fmt::format("{:02x}", fmt::join(bytes(excerpt.data), ""));
}

Json make_excerpt_json(const std::optional<PayloadExcerpt>& excerpt) {
  Json json;
  if (excerpt) {
    json["data"] = encode_excerpt(*excerpt);
    json["encoding"] = excerpt->is_text ? "utf-8" : "hex";
    json["offset"] = excerpt->offset;
    json["payload_bytes"] = excerpt->payload_size;
  }
  return json;
}

Json make_failure_json(RowPair pair, const InteropFailure& failure,
                       const std::vector<std::string>& source_arguments) {
  Json json;
  json["kind"] = failure.is_type ? "type" : "edge_value";
  json["id"] = failure.id;
  json["observed"] = failure.observed;
  json["field"] = failure.field;
  json["cause"] = failure.cause.text;
  json["cause_kind"] = failure.cause.kind;
  json["writer_bytes"] = make_excerpt_json(failure.writer_bytes);
  json["reader_bytes"] = make_excerpt_json(failure.reader_bytes);
  json["rerun"] = format_pair_command(pair, failure, source_arguments);
  return json;
}

// Empty if there is no excerpt.
std::string format_excerpt(const std::optional<PayloadExcerpt>& excerpt, bool detailed) {
  if (!excerpt) {
    return {};
  }
  if (excerpt->payload_size == 0) {
    return "none (0 B)";
  }
  constexpr std::size_t kMaxBriefBytes = 32;
  PayloadExcerpt shown = *excerpt;
  if (!detailed && !shown.is_text) {
    shown.data.resize(std::min(shown.data.size(), kMaxBriefBytes));
  }
  const std::string range = shown.data.size() == shown.payload_size
                                ? fmt::format("{} B", shown.payload_size)
                                : fmt::format("{} of {} B, from offset {}", shown.data.size(),
                                              shown.payload_size, shown.offset);
  return fmt::format("{}{} ({})", shown.is_text ? "" : "hex ", encode_excerpt(shown), range);
}

std::string format_cell(const InteropCell& cell) {
  const std::size_t passed = cell.types.passed + cell.edge_values.passed;
  const std::size_t total = cell.types.total + cell.edge_values.total;
  const std::string layout_mark = cell.note.empty() ? "" : "~";
  if (total == 0 || passed == total) {
    return layout_mark + (total == 0 ? "-" : "ok");
  }
  return fmt::format("{}{}{}/{}", layout_mark, cell.types.passed < cell.types.total ? "!" : "",
                     passed, total);
}

// One failure, and every pair of rows that has it. The first pair is that of `failure`.
struct FailureGroup {
  const InteropFailure* failure = nullptr;
  std::vector<RowPair> pairs;
};

// Data types come first.
std::vector<FailureGroup> group_failures(const InteropMatrix& matrix, bool detailed) {
  std::vector<FailureGroup> groups;
  std::map<std::tuple<std::string, std::string, std::string>, std::size_t> group_indices;
  for (const auto& [writer, cells] : std::views::zip(matrix.rows, matrix.cells)) {
    for (const auto& [reader, cell] : std::views::zip(matrix.rows, cells)) {
      for (const InteropFailure& failure : cell.failures) {
        const auto [entry, is_new] = group_indices.try_emplace(
            {failure.id, failure.field, failure.cause.text}, groups.size());
        if (is_new || detailed) {
          groups.push_back({&failure, {{writer, reader}}});
        } else {
          groups[entry->second].pairs.push_back({writer, reader});
        }
      }
    }
  }
  std::ranges::stable_partition(groups,
                                [](const FailureGroup& group) { return group.failure->is_type; });
  return groups;
}

class MatrixPrinter {
 public:
  MatrixPrinter(Page& page, const InteropMatrix& matrix, bool detailed)
      : page_(&page), matrix_(&matrix), detailed_(detailed) {}

  void add_table() const {
    const std::string& name = standards().at(matrix_->format).name;
    page_->add_heading(matrix_->encoding == matrix_->format
                           ? fmt::format("Interop: {}", name)
                           : fmt::format("Interop: {} ({})", name, matrix_->encoding));
    Table table{.headings = {"writer \\ reader"}};
    for (std::size_t writer = 0; writer < matrix_->rows.size(); ++writer) {
      table.headings.push_back(fmt::format(">{}", writer + 1));
      auto& record = table.rows.emplace_back(
          1, fmt::format("{:2} {}", writer + 1, get_display_name(*matrix_->rows[writer])));
      record.append_range(matrix_->cells[writer] | std::views::transform(format_cell));
    }
    page_->add_table(table);
  }

  void add_failures(const std::vector<std::string>& source_arguments) const {
    std::size_t edge_block_count = 0;
    std::size_t omitted_count = 0;
    for (const FailureGroup& group : group_failures(*matrix_, detailed_)) {
      if (detailed_ || group.failure->is_type || ++edge_block_count <= kMaxEdgeValueBlocks) {
        add_block(group, source_arguments);
      } else {
        omitted_count += group.pairs.size();
      }
    }
    if (omitted_count > 0) {
      page_->add_paragraph(fmt::format(
          "Edge value failures not shown: {}. --detailed shows all, and --pair WRITER,READER those "
          "of one cell.",
          omitted_count));
    }
  }

 private:
  std::string get_display_name(const RowSpec& row) const {
    const bool has_other_language = std::ranges::any_of(matrix_->rows, [&](const RowSpec* other) {
      return other->runner->language != row.runner->language;
    });
    return has_other_language ? get_row_id(row) : row.name;
  }

  std::string format_pair(RowPair pair) const {
    return fmt::format("{} to {}", get_display_name(*pair.writer), get_display_name(*pair.reader));
  }

  void add_block(const FailureGroup& group,
                 const std::vector<std::string>& source_arguments) const {
    const InteropFailure& failure = *group.failure;
    std::vector<std::string> other_pairs;
    for (const RowPair pair :
         group.pairs | std::views::drop(1) | std::views::take(kMaxListedPairs)) {
      other_pairs.push_back(format_pair(pair));
    }
    if (group.pairs.size() > kMaxListedPairs + 1) {
      other_pairs.push_back(fmt::format("and {} more", group.pairs.size() - kMaxListedPairs - 1));
    }
    Table block{
        .headings = {failure.is_type ? "type" : "edge value",
                     fmt::format("{}: {}", failure.id, format_pair(group.pairs.front()))},
        .rows = {{"  cause", failure.cause.text},
                 {"  field", failure.field == "$" ? "$ (the whole message)" : failure.field},
                 {"  observed", failure.observed},
                 {"  writer's bytes", format_excerpt(failure.writer_bytes, detailed_)},
                 {"  reader's own", format_excerpt(failure.reader_bytes, detailed_)},
                 {"  same in", fmt::format("{}", fmt::join(other_pairs, ", "))},
                 {"  rerun", format_pair_command(group.pairs.front(), failure, source_arguments)}}};
    std::erase_if(block.rows, [](const auto& record) { return record.back().empty(); });
    page_->add_table(block);
  }

  Page* page_;
  const InteropMatrix* matrix_;
  bool detailed_;
};

}  // namespace

Json make_matrix_json(const InteropMatrix& matrix,
                      const std::vector<std::string>& source_arguments) {
  Json json{{"format", matrix.format}, {"encoding", matrix.encoding}};
  for (std::size_t writer = 0; writer < matrix.rows.size(); ++writer) {
    const RowSpec& row = *matrix.rows[writer];
    json["rows"].push_back({{"language", row.runner->language->id}, {"serializer", row.name}});
    for (std::size_t reader = 0; reader < matrix.rows.size(); ++reader) {
      const InteropCell& cell = matrix.cells[writer][reader];
      Json failures = Json::array();
      for (const InteropFailure& failure : cell.failures) {
        failures.push_back(
            make_failure_json({&row, matrix.rows[reader]}, failure, source_arguments));
      }
      json["cells"].push_back({{"writer", writer},
                               {"reader", reader},
                               {"types", make_tally_json(cell.types)},
                               {"edge_values", make_tally_json(cell.edge_values)},
                               {"note", cell.note},
                               {"failures", std::move(failures)}});
    }
  }
  return json;
}

void add_interop_section(Page& page, std::span<const InteropMatrix> matrices,
                         const std::vector<std::string>& source_arguments, bool detailed) {
  for (const InteropMatrix& matrix : matrices) {
    const MatrixPrinter printer(page, matrix, detailed);
    printer.add_table();
    printer.add_failures(source_arguments);
  }
  if (!matrices.empty()) {
    page.add_paragraph(
        "An interop cell counts the data types and edge values that arrived intact. With ! a data "
        "type did not; with ~ the rows declare different layouts. \"reader's own\" is what the "
        "reader's library writes for the same value.");
  }
}

}  // namespace serbench
