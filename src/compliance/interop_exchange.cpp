#include "compliance/interop_exchange.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <list>

#include "compliance/interop_evidence.hpp"
#include "compliance/judge.hpp"
#include "compliance/values.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

bool is_cell_selected(const MatrixContext& context, std::size_t writer, std::size_t reader) {
  const auto& rows = context.matrix->rows;
  return !context.pair ||
         (rows[writer] == context.pair->writer && rows[reader] == context.pair->reader);
}

// One row's part in the exchange of a data type.
struct TypedParticipant {
  std::size_t row_index = 0;
  const ValidatedBenchmark* entry = nullptr;
  Session* session = nullptr;
  Blobs payloads;
  ReadResult own_result;
};

ReadResult read_typed_range(Session& reader, const Pool& pool, const Blobs& payloads,
                            std::size_t first, std::size_t count) {
  ReadResult result{.input_index = first};
  const CaseResponse response = reader.send_request([&](Launch& launch) {
    launch.prepare(pool.root, {});
    const Blobs values = launch.decode({}, std::span(payloads).subspan(first, count));
    const WholeFloats floats =
        launch.row().library_only() ? WholeFloats::kMayBeIntegers : WholeFloats::kStayFloats;
    for (std::size_t index = 0; index < count && !result.difference; ++index) {
      result.input_index = first + index;
      try {
        result.difference =
            find_wire_difference(pool.expected(first + index), values[index], floats);
      } catch (const std::runtime_error& error) {
        throw RunnerError(FailureKind::kAdapter,
                          fmt::format("broke the protocol: {}", error.what()));
      }
    }
    return "";
  });
  result.error = response.error;
  if (response.error || result.difference) {
    result.observed =
        fmt::format("input {}, {}", result.input_index,
                    response.error ? response.format_error() : result.difference->text());
  }
  return result;
}

// An error reply does not say which payload caused it, so then they are sent one at a time.
ReadResult read_typed(Session& reader, const Pool& pool, const Blobs& payloads) {
  ReadResult batch_result = read_typed_range(reader, pool, payloads, 0, payloads.size());
  for (std::size_t index = 0; batch_result.error && index < payloads.size(); ++index) {
    if (ReadResult result = read_typed_range(reader, pool, payloads, index, 1); result.failed()) {
      return result;
    }
  }
  return batch_result;
}

std::string describe_declared_difference(const TypedParticipant& writer,
                                         const TypedParticipant& reader) {
  if (writer.session->facts().fields != reader.session->facts().fields) {
    return "one names its fields and the other does not";
  }
  const Type& type = writer.entry->cell->type->root;
  if (writer.entry->row.spec->list_fallback_encodings(type) !=
      reader.entry->row.spec->list_fallback_encodings(type)) {
    return fmt::format("they declare different stand-ins for {}", writer.entry->cell->type->name);
  }
  return {};
}

ExchangeSide make_side(const TypedParticipant& participant, std::size_t input_index) {
  return {.row_index = participant.row_index,
          .session = participant.session,
          .payload = participant.payloads[input_index],
          .own_result = participant.own_result};
}

void record_write_error(MatrixContext& context, std::size_t writer, const InteropFailure& failure) {
  for (std::size_t reader = 0; reader < context.matrix->rows.size(); ++reader) {
    if (is_cell_selected(context, writer, reader)) {
      InteropCell& cell = context.matrix->cells[writer][reader];
      cell.types.add(false);
      cell.failures.push_back(failure);
    }
  }
}

ReadResult read_edge_value(Session& reader, const Case& roundtrip_case, const std::string& version,
                           const std::string& payload) {
  const CaseResponse response = reader.read(roundtrip_case, version, payload);
  if (response.error) {
    return {.error = response.error, .observed = response.format_error()};
  }
  const Judgement judgement = judge_reading(roundtrip_case, response);
  ReadResult result{.observed = judgement.observed};
  if (judgement.outcome == Outcome::kAdapterError) {
    result.error = FailureKind::kAdapter;
  } else if (result.failed()) {
    const Value observed = wire::decode(response.content);
    result.difference = compare_values(
        *roundtrip_case.decoded, observed,
        {.one_number_type = roundtrip_case.one_number_type || response.one_number_type});
    const auto change = find_encoding_difference(*roundtrip_case.decoded, observed);
    if (change && result.difference && change->location.path == result.difference->path) {
      result.kind_change = change->location;
    }
  }
  return result;
}

// The path of the first top-level member that causes `error` when it is sent alone. `$` if none
// does, or if the empty container does too.
std::string find_rejected_member(Session& writer, Session& reader, const Case& roundtrip_case,
                                 const std::string& version, FailureKind error) {
  const Value& value = *roundtrip_case.decoded;
  Case probe = roundtrip_case;
  const auto causes_error = [&](Value probe_value) {
    probe.decoded = std::move(probe_value);
    const CaseResponse written = writer.write(probe, version);
    return !written.error && reader.read(probe, version, written.content).error == error;
  };
  if (value.is<Value::List>() && !causes_error(Value::List())) {
    const auto& items = value.as<Value::List>();
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (causes_error(Value::List(1, items[index]))) {
        return fmt::format("$[{}]", index);
      }
    }
  }
  if (value.is<Value::Map>() && !causes_error(Value::Map())) {
    for (const auto& member : value.as<Value::Map>()) {
      if (causes_error(Value::Map(1, member))) {
        const Value& key = member.first;
        return key.is<std::string>() ? "$." + key.text()
                                     : fmt::format("$[{}]", format_truncated(key));
      }
    }
  }
  return "$";
}

}  // namespace

void exchange_type(MatrixContext& context, std::span<const ValidatedBenchmark> benchmarks,
                   const Cell& cell, const std::string& filter_value) {
  InteropMatrix& matrix = *context.matrix;
  const Pool& pool = cell.pool;
  const InteropFailure blank{.id = cell.type->name, .is_type = true, .filter_value = filter_value};
  std::list<Session> sessions;
  std::vector<TypedParticipant> participants;
  for (const ValidatedBenchmark& entry : benchmarks) {
    const auto row = std::ranges::find(matrix.rows, entry.row.spec);
    if (entry.cell != &cell || !entry.result.is_ok() || row == matrix.rows.end() ||
        entry.row.spec->encoding != matrix.encoding) {
      continue;
    }
    TypedParticipant participant{
        .row_index = static_cast<std::size_t>(row - matrix.rows.begin()),
        .entry = &entry,
        .session = &sessions.emplace_back(entry.row, entry.row.limits.time)};
    const CaseResponse response = participant.session->send_request([&](Launch& launch) {
      launch.prepare(pool.root, pool.inputs);
      participant.payloads = launch.encode({}, pool.inputs.size());
      return "";
    });
    if (!response.error) {
      participant.own_result = read_typed(*participant.session, pool, participant.payloads);
      participants.push_back(std::move(participant));
    } else if (response.error != FailureKind::kUnsupported) {
      InteropFailure failure = blank;
      failure.observed = "not written: " + response.format_error();
      failure.cause = {"write_error", "The writer fails on this data type. Use another writer."};
      record_write_error(context, participant.row_index, failure);
    }
  }
  for (const TypedParticipant& writer : participants) {
    for (const TypedParticipant& reader : participants) {
      if (!is_cell_selected(context, writer.row_index, reader.row_index)) {
        continue;
      }
      InteropCell& target = matrix.cells[writer.row_index][reader.row_index];
      if (std::string note = describe_declared_difference(writer, reader); !note.empty()) {
        target.note = std::move(note);
      }
      const ReadResult result = &writer == &reader
                                    ? writer.own_result
                                    : read_typed(*reader.session, pool, writer.payloads);
      target.types.add(!result.failed());
      if (result.failed()) {
        InteropFailure& failure = target.failures.emplace_back(blank);
        failure.observed = result.observed;
        diagnose_failure(context,
                         {.writer = make_side(writer, result.input_index),
                          .reader = make_side(reader, result.input_index),
                          .result = result,
                          .type = &cell.type->root},
                         failure);
      }
    }
  }
}

void exchange_edge_value(MatrixContext& context, const Case& roundtrip_case) {
  std::map<std::pair<std::size_t, std::string>, ExchangeSide> sides;
  const auto get_side = [&](std::size_t row_index,
                            const std::string& version) -> const ExchangeSide& {
    Session& session = context.untyped_sessions.at(row_index);
    const auto [entry, is_new] =
        sides.try_emplace({row_index, version}, ExchangeSide{row_index, &session});
    if (is_new) {
      if (const CaseResponse written = session.write(roundtrip_case, version); !written.error) {
        entry->second.payload = written.content;
        entry->second.own_result =
            read_edge_value(session, roundtrip_case, version, written.content);
      }
    }
    return entry->second;
  };
  for (auto& [writer_index, writer] : context.untyped_sessions) {
    const auto version = std::ranges::find_if(roundtrip_case.versions, [&](const auto& each) {
      return std::ranges::contains(context.versions, each) && supports_version(writer.spec(), each);
    });
    if (version == roundtrip_case.versions.end()) {
      continue;
    }
    const ExchangeSide& writer_side = get_side(writer_index, *version);
    for (auto& [reader_index, reader] : context.untyped_sessions) {
      // A value that the writer refuses is covered by its compliance verdict.
      if (!writer_side.payload || !supports_version(reader.spec(), *version) ||
          !is_cell_selected(context, writer_index, reader_index)) {
        continue;
      }
      const std::string& payload = *writer_side.payload;
      const ReadResult result = writer_index == reader_index
                                    ? writer_side.own_result
                                    : read_edge_value(reader, roundtrip_case, *version, payload);
      InteropCell& target = context.matrix->cells[writer_index][reader_index];
      target.edge_values.add(!result.failed());
      if (!result.failed()) {
        continue;
      }
      InteropFailure failure{
          .id = roundtrip_case.id,
          .observed = fmt::format("wrote {}; {}", format_bytes(payload), result.observed),
          .filter_value = roundtrip_case.id};
      diagnose_failure(
          context,
          {.writer = writer_side, .reader = get_side(reader_index, *version), .result = result},
          failure);
      if (result.error && result.error != FailureKind::kTimeout && failure.field == "$") {
        failure.field =
            find_rejected_member(writer, reader, roundtrip_case, *version, *result.error);
      }
      target.failures.push_back(std::move(failure));
    }
  }
}

}  // namespace serbench
