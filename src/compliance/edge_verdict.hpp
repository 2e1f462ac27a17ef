// Attributes the outcome of a group of edge values to the values in it.
#pragma once

#include <functional>

#include "compliance/case.hpp"

namespace serbench {

// Judges `group` whole and, unless that settles it, each of its edge values alone, so that a
// value that is unsupported or refused does not hide a fault in another. A case without edge
// values is passed to `judge` once. Without `has_references`, `unscored` is final for the group.
Judgement judge_edge_values(const Case& group, bool has_references,
                            const std::function<Judgement(const Case&)>& judge);

}  // namespace serbench
