#pragma once

#include <map>
#include <string>

#include "support/names.hpp"

namespace serbench {

class Yaml;

// By feature of a type (see features_of), a phrase for the report.
struct Gaps {
  // What the format cannot hold at all.
  std::map<std::string, std::string> lacks;
  // What it holds only through a fallback encoding.
  std::map<std::string, std::string> wraps;

  // Adds the `lacks` and `wraps` of `node`. An entry replaces that of its feature in both maps.
  void read(const Yaml& node);
};

struct Standard {
  std::string name;
  // The format does not distinguish integers from floats.
  bool one_number_type = false;
  Gaps gaps;
};

// The standard of a row whose format has no public spec.
inline constexpr std::string_view kNoStandard = "custom";

// config/standards.yaml, by format id.
const std::map<std::string, Standard>& standards();
std::vector<std::string> standard_ids();

}  // namespace serbench
