#include "report/link/pairing.hpp"

#include <algorithm>
#include <ranges>

namespace serbench {
namespace {

Pair make_pair_result(const Result& writer, const Result& reader) {
  Pair pair{.joined = writer, .writer = &writer, .reader = &reader};
  // A row's name cannot contain a comma, so format_pair_name can split this again.
  pair.joined.key.serializer += "," + reader.key.serializer;
  Figures& figures = pair.joined.figures;
  figures.read = reader.figures.read;
  figures.total = sum(figures.write, figures.read);
  return pair;
}

// Returns whether two rows of one encoding can be paired. If not, records the row and the reason.
bool check_compatibility(const Result& writer, const Result& reader, Pairing& pairing) {
  bool is_compatible = true;
  const auto reject_if = [&](bool condition, const Result& result, const char* reason) {
    if (condition) {
      pairing.kept_apart[reason].insert(result.key.language + "/" + result.key.serializer);
      is_compatible = false;
    }
  };
  reject_if(writer.get_facts().has_exception("parse-only"), writer, "has no writer of its own");
  for (const auto& [result, other] : {std::tie(writer, reader), std::tie(reader, writer)}) {
    const RowFacts& facts = result.get_facts();
    const auto is_shared = [&](const std::string& encoding) {
      return std::ranges::contains(other.outcome->fallback_encodings, encoding);
    };
    reject_if(facts.has_exception("envelope") || facts.has_exception("base64-api"), result,
              "wraps its standard's bytes");
    reject_if(facts.fields != other.get_facts().fields && facts.fields != "named", result,
              "writes fields by position, where others name them");
    reject_if(!std::ranges::all_of(result.outcome->fallback_encodings, is_shared), result,
              "uses a fallback encoding that others do not");
  }
  return is_compatible;
}

}  // namespace

Pairing pair_with_themselves(const Report& report) {
  Pairing pairing;
  for (const Result& result : report.results() | std::views::filter(&Result::is_ok)) {
    pairing.pairs.push_back(make_pair_result(result, result));
  }
  return pairing;
}

Pairing pair_across(const Report& report, const LinkEnds& ends,
                    const EncodingLookup& get_encoding) {
  const auto get_group = [&](const Result& result) {
    // Rows whose standard is "custom" each have their own format.
    const std::string encoding = result.row->standard == "custom"
                                     ? result.key.language + "/" + result.key.serializer
                                     : get_encoding(result);
    return std::tuple(result.cell->key, result.scope, result.row->standard, encoding);
  };
  std::map<decltype(get_group(Result())), std::vector<const Result*>> readers;
  for (const Result& result : report.results()) {
    if (result.is_ok() && result.key.language == ends.reader) {
      readers[get_group(result)].push_back(&result);
    }
  }
  Pairing pairing;
  for (const Result& writer : report.results()) {
    if (!writer.is_ok() || writer.key.language != ends.writer) {
      continue;
    }
    for (const Result* reader : readers[get_group(writer)]) {
      if (reader == &writer || check_compatibility(writer, *reader, pairing)) {
        pairing.pairs.push_back(make_pair_result(writer, *reader));
      }
    }
  }
  return pairing;
}

}  // namespace serbench
