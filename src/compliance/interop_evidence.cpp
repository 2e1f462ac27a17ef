#include "compliance/interop_evidence.hpp"

#include <algorithm>

#include "compliance/cbor_reader.hpp"
#include "compliance/judge.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

constexpr std::size_t kMaxExcerptBytes = 256;

// The offset of the innermost key of `steps` that a text search can locate. The search cannot
// count array items, so it stops at the first index other than 0.
std::size_t find_field_offset(std::string_view payload, const Value::List& steps) {
  std::size_t offset = 0;
  for (const Value& step : steps) {
    const std::size_t next = step.is<std::string>() ? payload.find(step.text(), offset)
                             : step.count() == 0    ? offset
                                                    : std::string_view::npos;
    if (next == std::string_view::npos) {
      break;
    }
    offset = next;
  }
  return offset;
}

PayloadExcerpt make_excerpt(const std::string& payload, const Value::List& steps) {
  PayloadExcerpt excerpt{.payload_size = payload.size(), .is_text = is_text(payload)};
  excerpt.offset = payload.size() > kMaxExcerptBytes ? find_field_offset(payload, steps) : 0;
  std::size_t end = std::min(payload.size(), excerpt.offset + kMaxExcerptBytes);
  // Do not split a UTF-8 sequence.
  while (excerpt.is_text && end < payload.size() &&
         (static_cast<unsigned char>(payload[end]) & 0xc0U) == 0x80U) {
    --end;
  }
  excerpt.data = payload.substr(excerpt.offset, end - excerpt.offset);
  return excerpt;
}

// The type at `steps`, or the innermost enclosing type that can be resolved.
const Type& find_field_type(const Type& type, std::span<const Value> steps) {
  if (steps.empty()) {
    return type;
  }
  if (type.kind == TypeKind::kNullable) {
    return find_field_type(type.element(), steps);
  }
  // An index may be the first item of a container that is itself encoded differently.
  if ((type.kind == TypeKind::kList || type.kind == TypeKind::kMap) && steps.size() > 1) {
    return find_field_type(type.element(), steps.subspan(1));
  }
  if (type.kind != TypeKind::kRecord || !steps.front().is<std::string>()) {
    return type;
  }
  const auto member = std::ranges::find(type.members, steps.front().text(), &Member::name);
  return member == type.members.end() ? type : find_field_type(member->type, steps.subspan(1));
}

// Parses both payloads with one parser that needs no data type, and compares them. For CBOR that
// is the core's decoder, because libraries hide or reject the tags that matter here.
std::optional<EncodingDifference> compare_payloads(MatrixContext& context,
                                                   const FailedExchange& exchange) try {
  const auto& [writer, reader, result, type] = exchange;
  if (!reader.payload || reader.payload == writer.payload) {
    return {};
  }
  if (context.matrix->format == "cbor") {
    return find_encoding_difference(read_cbor(*reader.payload), read_cbor(*writer.payload));
  }
  // An edge value has been through the untyped readers already. Positional formats need a schema.
  if (type == nullptr || reader.session->facts().fields != "named") {
    return {};
  }
  for (const std::size_t row_index : {reader.row_index, writer.row_index}) {
    const auto found = context.untyped_sessions.find(row_index);
    if (found == context.untyped_sessions.end()) {
      continue;
    }
    Session& parser = found->second;
    const auto version = std::ranges::find_if(context.versions, [&](const std::string& each) {
      return supports_version(parser.spec(), each);
    });
    if (version == context.versions.end()) {
      continue;
    }
    const CaseResponse reader_output = parser.read({}, *version, *reader.payload);
    const CaseResponse writer_output = parser.read({}, *version, *writer.payload);
    if (!reader_output.error && !writer_output.error) {
      return find_encoding_difference(wire::decode(reader_output.content),
                                      wire::decode(writer_output.content));
    }
  }
  return {};
} catch (const std::exception&) {
  // Malformed payloads cannot be compared; the other evidence still applies.
  return {};
}

bool is_path_prefix(const Value::List& prefix, const Value::List& steps) {
  return prefix.size() <= steps.size() &&
         std::equal(prefix.begin(), prefix.end(), steps.begin(),
                    [](const Value& one, const Value& other) {
                      return wire::encode(one) == wire::encode(other);
                    });
}

// Whether the row reads its own output. A failure of another kind, or at another field, than the
// one in `result` explains nothing about it, and gives an empty result.
std::optional<bool> check_round_trip(const ExchangeSide& side, const ReadResult& result) {
  const ReadResult& own = side.own_result;
  if (!side.payload || !own.failed()) {
    return side.payload ? std::optional(true) : std::nullopt;
  }
  const bool is_same_failure = own.difference && result.difference
                                   ? own.difference->path == result.difference->path
                                   : own.error == result.error;
  return is_same_failure ? std::optional(false) : std::nullopt;
}

RowEvidence collect_row_evidence(const ExchangeSide& side, const ReadResult& result,
                                 const Type* field_type) try {
  RowEvidence evidence{.round_trips = check_round_trip(side, result)};
  const RowFacts& facts = side.session->facts();
  evidence.claims = facts.claims;
  if (field_type != nullptr) {
    evidence.field_layout = facts.fields;
    evidence.fallback_encodings = side.session->spec().list_fallback_encodings(*field_type);
  }
  return evidence;
} catch (const RunnerError&) {
  // The row does not start, which the read error already reports.
  return {};
}

}  // namespace

void diagnose_failure(MatrixContext& context, const FailedExchange& exchange,
                      InteropFailure& failure) {
  const auto& [writer, reader, result, type] = exchange;
  std::optional<EncodingDifference> encoding_difference = compare_payloads(context, exchange);
  // A difference outside the field that was misread is one that the reader tolerates.
  if (encoding_difference && result.difference &&
      !is_path_prefix(encoding_difference->location.steps, result.difference->steps)) {
    encoding_difference.reset();
  }
  const Difference location = result.difference.value_or(
      encoding_difference ? encoding_difference->location : Difference{.path = "$"});
  const Type* field_type = type == nullptr ? nullptr : &find_field_type(*type, location.steps);
  const bool is_same_row = writer.row_index == reader.row_index;
  failure.field = location.path;
  failure.cause = derive_cause({.writer = collect_row_evidence(writer, result, field_type),
                                .reader = collect_row_evidence(reader, result, field_type),
                                .is_same_row = is_same_row,
                                .read_error = result.error,
                                .encoding_difference = std::move(encoding_difference),
                                .kind_change = result.kind_change});
  failure.writer_bytes = make_excerpt(*writer.payload, location.steps);
  if (reader.payload && reader.payload != writer.payload) {
    failure.reader_bytes = make_excerpt(*reader.payload, location.steps);
  }
}

}  // namespace serbench
