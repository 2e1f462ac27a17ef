// Selects the pairs of a writer and a reader that --link ranks.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "report/report.hpp"

namespace serbench {

// Languages, by id.
struct LinkEnds {
  std::string writer;
  std::string reader;
};

// A result whose write and size are one row's and whose read is another's, in one cell and scope.
struct Pair {
  Result joined;
  const Result* writer = nullptr;
  const Result* reader = nullptr;
};

struct Pairing {
  // In the order of their writers.
  std::vector<Pair> pairs;
  // By reason, the rows that are incompatible with some row of their standard, as LANGUAGE/NAME.
  std::map<std::string, std::set<std::string>> kept_apart;
};

using EncodingLookup = std::function<std::string(const Result&)>;

Pairing pair_with_themselves(const Report& report);

// Pairs each writer with each reader that declares the same wire layout for the cell.
Pairing pair_across(const Report& report, const LinkEnds& ends, const EncodingLookup& get_encoding);

}  // namespace serbench
