#include "pipeline/run.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <ranges>
#include <set>

#include "pipeline/description.hpp"
#include "pipeline/preview.hpp"
#include "pipeline/resume.hpp"
#include "pipeline/validate.hpp"
#include "sampling/sampler.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

// The run directory has no private detail, so the report cannot show it.
void print_private_details(std::span<const ValidatedBenchmark> benchmarks,
                           std::span<const std::optional<Failure>> failures) {
  std::set<const RowSpec*> printed_rows;
  for (const auto& [benchmark, failure] : std::views::zip(benchmarks, failures)) {
    if (failure && !failure->diagnostic.private_detail.empty() &&
        printed_rows.insert(benchmark.row.spec).second) {
      fmt::println(stderr, "{}: {}", benchmark.row.spec->qualified_name(),
                   escape_control_characters(failure->diagnostic.format_with_detail()));
    }
  }
}

// Whether the output goes to a Slurm log, and so must hold no text from the user's file.
bool is_output_private(const RunSpec& run_spec) {
  return run_spec.user_data && !run_spec.user_data->keep_values &&
         std::getenv("SERBENCH_OUTPUT_IS_STORED") != nullptr;
}

// Calls `step`. If the output is private, replaces the message of an error, which may quote data.
template <class Step>
auto call_with_private_errors(const RunSpec& run_spec, const Step& step) {
  try {
    return step();
  } catch (const WriteError&) {
    throw;
  } catch (const std::exception&) {
    if (!is_output_private(run_spec)) {
      throw;
    }
    throw InputError(
        "the data could not be loaded or checked on this node; the error may quote it, so run "
        "without --slurm on this node, or with --keep-values, to see it");
  }
}

}  // namespace

fs::path run_benchmarks(const RunSpec& run_spec, const Destination& destination,
                        const ShowRun& show_preview) {
  const RunPlan plan = call_with_private_errors(run_spec, [&] { return plan_run(run_spec); });
  const auto& [config, mode_name, mode] = plan.settings;
  RunWriter writer(destination);
  if (destination.resume && !writer.has_begun()) {
    fmt::println(stderr, "{} holds no run yet, so one is started", writer.directory().string());
  }
  if (!is_output_private(run_spec)) {
    print_inference_notes(plan);
  }
  BuildSet builds(plan.datasets, config.limits, plan.benchmarks);
  // A resumed run has an unknown part of its work behind it.
  if (!destination.resume) {
    add_decoder_builds(plan, builds);
    const TimeEstimate estimate = estimate_run_time(plan, builds);
    print_estimate(estimate);
    if (show_provisional_table(plan, builds, estimate, show_preview)) {
      print_estimate(estimate_run_time(plan, builds));
    }
  }
  ValidatedBenchmarks benchmarks =
      call_with_private_errors(run_spec, [&] { return validate_benchmarks(plan, builds); });
  RunDescription description = describe_run(plan, mode, benchmarks);
  if (writer.has_begun()) {
    benchmarks = resume_run(std::move(benchmarks), std::move(description), writer);
  } else {
    begin_run(benchmarks, std::move(description), writer);
  }
  const auto failures = run_schedule(make_schedule(benchmarks, mode, config), benchmarks,
                                     std::vector(benchmarks.size(), &writer));
  if (!is_output_private(run_spec)) {
    print_private_details(benchmarks, failures);
  }
  return writer.directory();
}

std::array<fs::path, 2> run_interleaved(const std::array<RunSpec, 2>& run_specs,
                                        const std::optional<fs::path>& directory) {
  const RunPlan first_plan = plan_run(run_specs.front());
  const RunPlan second_plan = plan_run(run_specs.back(), first_plan.datasets.user_dataset);
  const RunDirectory parent({.directory = directory});
  std::array<RunWriter, 2> writers{RunWriter({.directory = parent.path() / "a"}),
                                   RunWriter({.directory = parent.path() / "b"})};
  const std::string pair_id = fmt::format("{:08x}", std::random_device()());
  std::list<BuildSet> build_sets;
  ValidatedBenchmarks all_benchmarks;
  std::vector<RunWriter*> benchmark_writers;
  for (const auto& [plan, writer] :
       {std::pair{&first_plan, &writers.front()}, {&second_plan, &writers.back()}}) {
    const ValidatedBenchmarks benchmarks = validate_benchmarks(
        *plan,
        build_sets.emplace_back(plan->datasets, plan->settings.config.limits, plan->benchmarks));
    RunDescription description = describe_run(*plan, plan->settings.mode, benchmarks);
    description.interleaving_id = pair_id;
    // Resumed alone, it would no longer be interleaved.
    description.command.arguments.reset();
    begin_run(benchmarks, std::move(description), *writer);
    all_benchmarks.append_range(benchmarks);
    benchmark_writers.resize(all_benchmarks.size(), writer);
  }
  const Schedule schedule =
      make_schedule(all_benchmarks, first_plan.settings.mode, first_plan.settings.config);
  print_private_details(all_benchmarks, run_schedule(schedule, all_benchmarks, benchmark_writers));
  fmt::println(stderr, "The two runs are in {}", parent.path().string());
  return {writers.front().directory(), writers.back().directory()};
}

std::vector<AuditRecord> run_audit(RunSpec run_spec, AuditSubject subject) {
  run_spec.io = IoMode::kAll;
  if (run_spec.user_data) {
    // Nothing is stored, so the results may quote the data.
    run_spec.user_data->keep_names = run_spec.user_data->keep_values = true;
  }
  const RunPlan plan = plan_run(run_spec);
  print_inference_notes(plan);
  BuildSet builds(plan.datasets, plan.settings.config.limits, plan.benchmarks);
  if (subject == AuditSubject::kContract) {
    add_decoder_builds(plan, builds);
    print_estimate(estimate_audit_time(plan, builds));
  }
  builds.build_runners();
  const ValidatedBenchmarks built = builds.attach_builds(plan.benchmarks);
  std::vector<AuditRecord> records;
  std::set<std::pair<const RowSpec*, const DataType*>> recorded;
  for (const ValidatedBenchmark& benchmark :
       subject == AuditSubject::kContract
           ? audit_benchmarks(built, plan, builds, CachePolicy::kBypass)
           : check_benchmark_protocols(built)) {
    if (recorded.emplace(benchmark.row.spec, benchmark.cell->type).second) {
      records.push_back({.key = benchmark.key, .result = benchmark.result});
    }
  }
  return records;
}

}  // namespace serbench
