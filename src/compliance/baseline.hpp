// An earlier report, whose failures are known.
#pragma once

#include <set>
#include <string>

#include "support/json.hpp"
#include "support/names.hpp"

namespace serbench {

class Baseline {
 public:
  // Throws InputError unless the file is a compliance report.
  explicit Baseline(const fs::path& file);

  // A line for each failure in `report` that is not known, for each case that passed and can no
  // longer run on its row, and for each row that ran and no longer does.
  std::vector<std::string> list_new_failures(const Json& report) const;

 private:
  std::set<std::string> failed_;
  std::set<std::string> passed_;
};

}  // namespace serbench
