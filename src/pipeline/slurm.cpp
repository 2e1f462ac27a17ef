#include "pipeline/slurm.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <random>

#include "input/input_files.hpp"
#include "pipeline/preview.hpp"
#include "pipeline/validate.hpp"
#include "results/shards.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

constexpr std::size_t kDefaultShardCount = 4;

// The jobs outlive sbatch, so an interrupt cancels them by name.
ProcessResult submit_job(const Command& command, const std::string& job) {
  try {
    return run_command(command);
  } catch (const Interrupted&) {
    Process({.arguments = {"scancel", "--name=" + job}}).wait();
    throw;
  }
}

std::size_t choose_shard_count(const fs::path& directory,
                               std::optional<std::size_t> requested_count, std::size_t cell_count) {
  const fs::path first_shard = list_run_directories(directory).front();
  if (first_shard != directory) {
    return requested_count.value_or(
        read_description(first_shard / "run.json").shard.value_or(ShardDescription()).count);
  }
  if (requested_count > cell_count) {
    throw InputError("cannot make {} shards of only {} cells", *requested_count, cell_count);
  }
  return requested_count.value_or(std::min(cell_count, kDefaultShardCount));
}

}  // namespace

fs::path run_on_slurm(const RunSpec& run_spec, const Destination& destination,
                      std::optional<std::size_t> shards) {
  if (run_spec.user_data &&
      !std::ranges::all_of(run_spec.user_data->source.files, input::is_rereadable)) {
    throw InputError(
        "--slurm cannot take --data from standard input or a pipe, since every shard reads the "
        "data; save it to a file that the nodes can read");
  }
  if (const ProcessResult version = run_command({.arguments = {"sbatch", "--version"}});
      !version.ok) {
    throw InputError("--slurm needs sbatch: {}", boost::trim_copy(version.output));
  }
  const RunPlan plan = plan_run(run_spec);
  const RunDirectory run_directory(destination);
  const fs::path directory = fs::absolute(run_directory.path());
  // sbatch cannot escape a backslash in --output, so every task would fail without a log.
  if (directory.string().contains('\\')) {
    throw InputError("Slurm cannot write logs in {}: it has a backslash", directory.string());
  }
  if (fs::exists(directory / "run.json")) {
    throw InputError("{} was not run on Slurm; resume it without --slurm", directory.string());
  }
  const std::size_t count =
      choose_shard_count(directory, shards, list_cells(plan.benchmarks).size());
  print_inference_notes(plan);
  // The nodes may have no network, and should not all wait for one set-up.
  BuildSet builds(plan.datasets, plan.settings.config.limits, plan.benchmarks);
  add_decoder_builds(plan, builds);
  builds.build_runners();

  const std::string job = fmt::format("serbench-{:08x}", std::random_device()());
  Command sbatch{
      .arguments = {
          "sbatch", "--wait", "--exclusive", "--nodes=1", "--export=ALL", "--open-mode=append",
          "--job-name=" + job, fmt::format("--array=1-{}", count),
          "--output=" + boost::replace_all_copy(directory.string(), "%", "%%") + "/shard-%a.log",
          paths::root() / "scripts/slurm-shard.sh", directory, std::to_string(count),
          fs::canonical("/proc/self/exe"), "run"}};
  // --exclusive grants the node's CPUs but not its memory, which --mem=0 requests.
  // That option would override the user's SBATCH_MEM_PER_NODE.
  if (std::getenv("SBATCH_MEM_PER_NODE") == nullptr) {
    sbatch.arguments.insert(sbatch.arguments.begin() + 1, "--mem=0");
  }
  sbatch.arguments.append_range(run_spec.arguments);
  fmt::println(stderr, "Waiting for the job array {}: {} shards, with their logs in {}", job, count,
               directory.string());
  // The exit code is also nonzero if a row has a fault, so the directories decide instead.
  const ProcessResult submission = submit_job(sbatch, job);
  if (list_run_directories(directory).front() == directory) {
    throw InputError("no shard began; see {}/shard-*.log. sbatch said: {}", directory.string(),
                     boost::trim_copy(submission.output));
  }
  return run_directory.path();
}

}  // namespace serbench
