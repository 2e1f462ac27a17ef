#include "compliance/compliance_runner.hpp"

#include <algorithm>
#include <ranges>

#include "catalog/reference_decoders.hpp"
#include "compliance/cross_check.hpp"
#include "compliance/edge_verdict.hpp"
#include "compliance/judge.hpp"
#include "compliance/proto_cases.hpp"
#include "platform/parallel.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

bool applies_to_row(const RowSpec& row, const Case& test_case, const std::string& version) {
  return row.untyped && test_case.format == row.standard && supports_version(row, version);
}

}  // namespace

// Lower is more trusted. Rows that the configuration does not list rank last.
std::size_t ComplianceRunner::get_rank(const RowSpec& row) const {
  const auto& trusted = config_->compliance.reference_decoders;
  const std::vector<std::string> listed =
      trusted.contains(row.standard) ? trusted.at(row.standard) : std::vector<std::string>();
  const auto found = std::ranges::find(listed, row.qualified_name());
  return found == listed.end() ? SIZE_MAX : static_cast<std::size_t>(found - listed.begin());
}

std::vector<const RowSpec*> ComplianceRunner::select_references(const RowSpec& writer,
                                                                const std::string& version) const {
  const auto& priorities = config_->compliance.reference_decoders;
  const auto can_decode = [&](const RowSpec& row) {
    return row.untyped && supports_version(row, version) && !find_missing_library(*row.runner);
  };
  return select_reference_decoders(
      catalog_->rows(), writer,
      {.can_decode = can_decode,
       .preferred_rows = priorities.contains(writer.standard) ? priorities.at(writer.standard)
                                                              : std::vector<std::string>()});
}

void ComplianceRunner::build(std::span<const RowSpec* const> rows, std::span<const Case> cases) {
  const auto require_build = [&](const RowSpec* row) {
    builds_[row->runner] = {.runner = row->runner, .may_set_up = by_name_};
  };
  for (const RowSpec* row : rows) {
    if (row->untyped) {
      require_build(row);
    }
    for (const Case& each : cases) {
      for (const std::string& version : each.versions) {
        if (needs_references(each) && applies_to_row(*row, each, version) &&
            !references_.contains({row, version})) {
          std::ranges::for_each(references_[{row, version}] = select_references(*row, version),
                                require_build);
        }
      }
    }
  }
  std::vector<Build*> builds;
  builds.reserve(builds_.size());
  std::optional<Diagnostic> schema_failure;
  if (std::ranges::any_of(std::views::keys(builds_), &Runner::compiles_proto)) {
    try {
      case_schemas_ = describe_case_schemas(all_cases_);
    } catch (const InputError& error) {
      schema_failure = error.what();
    }
  }
  for (auto& [runner, build] : builds_) {
    if (runner->compiles_proto) {
      build.case_schemas = &case_schemas_;
      build.failure = schema_failure;
    }
    if (!build.failure) {
      builds.push_back(&build);
    }
  }
  build_all(builds);

  // A row that runs has its reference rows set up, or its verdicts would depend on earlier
  // commands.
  builds.clear();
  for (const auto& [key, references] : references_) {
    for (const RowSpec* reference : references) {
      Build& build = builds_.at(reference->runner);
      if (!builds_.at(key.first->runner).failure && build.failure && !build.may_set_up &&
          !reference->runner->environment.empty()) {
        build.may_set_up = true;
        builds.push_back(&build);
      }
    }
  }
  if (!builds.empty()) {
    build_all(builds);
  }
}

BuiltRow ComplianceRunner::built(const RowSpec& row) const {
  return {.spec = &row, .build = &builds_.at(row.runner), .limits = config_->limits};
}

void ComplianceRunner::run_cases(RowResult& result, std::span<const Case> cases) {
  const RowSpec& row = *result.spec;
  const Session::Seconds timeout = config_->compliance.case_time;
  Session session(built(row), timeout);
  result.library_version = session.facts().version;
  result.claims = session.facts().claims;
  result.options = session.facts().options;

  std::map<const RowSpec*, Session> reference_sessions;
  const auto judge = [&](const Case& test_case, const std::string& version) -> Judgement {
    if (!needs_references(test_case)) {
      return judge_edge_values(test_case, /*has_references=*/false, [&](const Case& each) {
        return judge_reading(each, session.read(each, version, each.input));
      });
    }
    ReferenceRows references{.fault_cache = &fault_cache_};
    for (const RowSpec* other : references_.at({&row, version})) {
      // The remaining rows might give another verdict, so the case is unscored.
      if (const auto& failure = builds_.at(other->runner).failure) {
        return {Outcome::kUnscored, fmt::format("the reference row {} is unavailable: {}",
                                                other->name, failure->message)};
      }
      Session& reference =
          reference_sessions.try_emplace(other, built(*other), timeout).first->second;
      references.rows.push_back(
          {.session = &reference, .has_priority = get_rank(*other) < get_rank(row)});
    }
    return judge_edge_values(test_case, !references.rows.empty(), [&](const Case& each) {
      return each.input_from_writer
                 ? judge_reading_reference_output(each, version, session, references)
                 : judge_writing(each, version, session, references);
    });
  };
  for (const Case& test_case : cases) {
    std::optional<Judgement> last;
    for (const std::string& version : test_case.versions) {
      if (!applies_to_row(row, test_case, version) ||
          (test_case.input_from_writer && references_.at({&row, version}).empty())) {
        continue;
      }
      // Waiting once for a case is enough.
      if (!last || last->outcome != Outcome::kTimeout) {
        last = judge(test_case, version);
        // It may quote a key with a terminal escape sequence.
        last->observed = escape_control_characters(last->observed);
      }
      result.verdicts.push_back({.test_case = &test_case, .version = &version, .judgement = *last});
    }
  }
}

std::vector<RowResult> ComplianceRunner::run(std::span<const RowSpec* const> rows,
                                             std::span<const Case> cases) {
  build(rows, cases);
  std::vector<RowResult> results(rows.size());
  const FileLock lock = lock_machine(FileLock::Mode::kShared);
  run_in_parallel("Running cases", rows.size(), [&](std::size_t index) {
    const RowSpec* row = rows[index];
    RowResult& result = results[index];
    if (!row->untyped) {
      result = {row, Status::kUnsupported, "its adapter reads only values of a known type"};
    } else if (const auto& failure = builds_.at(row->runner).failure) {
      result = {row, Status::kUnavailable, failure->message};
    } else {
      try {
        result.spec = row;
        run_cases(result, cases);
      } catch (const RunnerError& error) {
        result = {row, error.status(), error.what()};
      }
    }
  });
  return results;
}

}  // namespace serbench
