// A run group is a set of runs that are ranked together. The dashboard has a group for all its runs
// if they merge, and one for each run that shares an entry with another, for comparing the two.
#pragma once

#include <list>

#include "report/html/parts.hpp"
#include "report/html/slice.hpp"

namespace serbench {

class RunGroups {
 public:
  RunGroups(const std::vector<fs::path>& directories, const ReportFilter& filter);

  // The parts refer to this object.
  void add_to(Json& index, Parts& parts) const;

 private:
  struct RunGroup {
    RunGroup(const std::vector<fs::path>& directories, const ReportFilter& filter)
        : report(directories, SameCpu::kForAllRows, filter), slices(make_slices(report)) {}

    Report report;
    std::map<SliceKey, Slice> slices;
  };

  Json encode_pairs(Parts& parts) const;

  std::list<RunGroup> run_groups_;
  // What the runs differ in, if they do not merge.
  std::string merge_difference_;
};

}  // namespace serbench
