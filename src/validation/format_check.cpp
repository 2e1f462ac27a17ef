// Checks that a reference decoder, another library of the row's standard, decodes its payloads.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "serbench/wire.hpp"
#include "validation/checks.hpp"

namespace serbench {
namespace {

bool decodes_own_payload(Launch& decoder, const Pool& pool) {
  decoder.prepare(pool.root, pool.inputs);
  return !check_decoding(decoder, {}, pool, decoder.encode({}, 1));
}

void normalize_zeros(Value& value) {
  if (value.is<Numbers>()) {
    value = unpack(value.as<Numbers>());
  }
  if (value.is<double>() && value.as<double>() == 0) {
    value = 0.0;
  } else if (value.is<Value::List>()) {
    std::ranges::for_each(value.as<Value::List>(), normalize_zeros);
  } else if (value.is<Value::Map>()) {
    std::ranges::for_each(value.as<Value::Map>() | std::views::values, normalize_zeros);
  }
}

// Where a standard has one type of number, `-0` is valid, and many read it as the integer 0.
bool decodes_ignoring_zero_sign(Launch& decoder, Pool pool, const Blobs& payloads) {
  Blobs values = decoder.decode({}, payloads);
  for (Blobs* blobs : {&values, &pool.inputs, &pool.parts}) {
    for (std::string& blob : *blobs) {
      Value value = wire::decode(blob);
      normalize_zeros(value);
      blob = wire::encode(value);
    }
  }
  return !find_first_difference(decoder.row(), pool, values);
}

// Any error of the decoder, including a crash, is a fault.
Fault check_decoded_values(Launch& decoder, const CheckContext& context) {
  for (const auto& [route, payloads] : context.encoded) {
    // A stream may frame its messages in a way that only a stream reader knows.
    if (route.is_stream()) {
      continue;
    }
    try {
      const Pool& pool = context.pools.writer_pool;
      const Fault fault = check_decoding(decoder, {}, pool, payloads);
      if (fault && !(standards().at(context.audit.row.spec->standard).one_number_type &&
                     decodes_ignoring_zero_sign(decoder, pool, payloads))) {
        return append_route(route, *fault);
      }
    } catch (const RunnerError& error) {
      return error.diagnostic();
    }
  }
  return {};
}

// A DOM parser accepts any layout of fields, so a payload that it rejects violates the standard.
Fault check_syntax(Launch& decoder, const CheckContext& context) {
  try {
    if (decoder.facts().message == "DOM") {
      decoder.decode({}, context.encoded.front().payloads);
    }
  } catch (const RunnerError& error) {
    if (error.kind() == FailureKind::kRejected) {
      return error.diagnostic();
    }
  }
  return {};
}

}  // namespace

Verdict check_format(CheckContext& context) {
  const RowSpec& writer = *context.audit.row.spec;
  if (writer.standard == kNoStandard) {
    return make_not_applicable("the format has no public specification");
  }
  if (context.facts.has_exception("envelope") || context.facts.has_exception("base64-api")) {
    return make_not_applicable("the row declares that it wraps the standard's bytes");
  }
  std::vector<std::string> faults;
  std::string private_detail;
  std::vector<std::string> inconclusive;
  for (const BuiltRow& row : context.audit.reference_decoders) {
    const std::string& name = row.spec->name;
    if (row.build->failure) {
      inconclusive.push_back(
          fmt::format("{} is unavailable: {}", name, row.build->failure->message));
      continue;
    }
    try {
      Launch decoder(row);
      if (!decodes_own_payload(decoder, context.pools.writer_pool)) {
        inconclusive.push_back(name + " does not read its own payload of these values");
        continue;
      }
      const Type& root = row.type->root;
      // An untyped decoder cannot convert a fallback encoding back to the type's value.
      const bool comparable =
          (!row.library_only() || writer.list_fallback_encodings(root).empty()) &&
          decoder.facts().fields == context.facts.fields;
      const Fault fault =
          comparable ? check_decoded_values(decoder, context) : check_syntax(decoder, context);
      if (!fault && comparable) {
        return make_passed(fmt::format("{} read its bytes, field by field", name));
      }
      // A decoder need not read a fallback encoding that it does not use itself.
      if (fault &&
          row.spec->list_fallback_encodings(root) == writer.list_fallback_encodings(root)) {
        faults.push_back(fmt::format("{}: {}", name, fault->message));
        private_detail = private_detail.empty() ? fault->private_detail : private_detail;
      } else {
        inconclusive.push_back(name + " maps this type to the format differently");
      }
    } catch (const RunnerError&) {
      inconclusive.push_back(name + " fails on these values");
    }
  }
  if (!faults.empty()) {
    return make_failed({fmt::format("no other {} library reads its bytes; {}", writer.standard,
                                    fmt::join(faults, "; ")),
                        private_detail});
  }
  return make_not_checked(inconclusive.empty()
                              ? "no other library of its language reads this format and type"
                              : fmt::format("{}", fmt::join(inconclusive, "; ")));
}

}  // namespace serbench
