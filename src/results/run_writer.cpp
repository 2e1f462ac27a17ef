#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include "results/csv.hpp"
#include "results/result_json.hpp"
#include "results/run_directory.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

// The columns before `Parameters`, which older runs lack.
constexpr std::string_view kBaseColumns =
    "Language,StringOrStream,TestDataName,DataTypeInstanceCount,SerializerName,SerializerVersion,"
    "Repetitions,RepetitionIndex,TimeSer,TimeDeser,Size,FidelityScore,StreamMode,Scope,Launch,"
    "RunOrder,TimeSerMedian,TimeDeserMedian";

// Returns false if the directory exists.
bool make_new_directory(const fs::path& directory) {
  make_directory(fs::absolute(directory).parent_path());
  std::error_code error;
  const bool was_created = fs::create_directory(directory, error);
  if (error) {
    throw WriteError(fmt::format("cannot write {}: {}", directory.string(), error.message()));
  }
  return was_created;
}

// NFS cannot lock a directory between machines, so a run directory is locked through this file.
constexpr std::string_view kLockFileName = ".lock";

bool is_lock_file(const fs::path& file) { return file.filename() == kLockFileName; }

bool is_header_only(const std::string& text) {
  return text.starts_with(kBaseColumns) && text.find('\n') + 1 == text.size();
}

// Whether a run that was killed before it wrote run.json may have left `file`.
bool is_leftover_file(const fs::path& file) {
  return is_lock_file(file) || file.filename() == "outcomes.jsonl" || file.extension() == ".part" ||
         (file.filename() == "samples.csv" && is_header_only(read_file(file)));
}

}  // namespace

std::string format_current_time() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return fmt::format("{:%Y-%m-%d-%H%M%S}", local);
}

RunDirectory::RunDirectory(const Destination& destination) {
  if (const std::optional<fs::path>& directory = destination.directory) {
    path_ = directory->has_filename() ? *directory : directory->parent_path();
    was_created_ = make_new_directory(path_);
  }
  while (!destination.directory && !was_created_) {
    path_ = paths::logs() / format_current_time();
    was_created_ = make_new_directory(path_);
    std::this_thread::sleep_for(std::chrono::milliseconds(was_created_ ? 0 : 100));
  }
  const auto require_empty = [&] {
    if (!destination.resume && !std::ranges::all_of(list_directory(path_), is_lock_file)) {
      throw InputError("{} is not empty, and a run is never overwritten", path_.string());
    }
  };
  require_empty();
  lock_.emplace(path_ / kLockFileName, FileLock::Mode::kExclusive,
                fmt::format("Waiting for the serbench that is writing {}", path_.string()));
  require_empty();
}

RunDirectory::~RunDirectory() {
  std::error_code ignored;
  if (was_created_ && std::ranges::all_of(list_directory(path_), is_lock_file)) {
    fs::remove(path_ / kLockFileName, ignored);
    // NFS keeps a removed file under another name until it is closed.
    lock_.reset();
    fs::remove(path_, ignored);
  }
}

RunWriter::RunWriter(const Destination& destination) : directory_(destination) {
  if (has_begun()) {
    return;
  }
  for (const fs::path& file : list_directory(directory())) {
    if (!is_leftover_file(file)) {
      throw InputError("{} holds no run to resume, and is not empty", directory().string());
    }
  }
  // If the directory is not writable, this fails before the build rather than after it.
  write_file(directory() / "samples.csv", fmt::format("{},Parameters\n", kBaseColumns));
  write_file(directory() / "outcomes.jsonl", "");
}

RunWriter::~RunWriter() {
  std::error_code ignored;
  if (!fs::exists(directory() / "run.json", ignored)) {
    fs::remove(directory() / "samples.csv", ignored);
    fs::remove(directory() / "outcomes.jsonl", ignored);
  }
}

void RunWriter::begin(RunDescription description) const {
  write_file(directory() / "run.json", dump(encode_description(std::move(description)), 1) + "\n");
}

void RunWriter::load_progress() {
  const auto truncate_incomplete_line = [&](const char* name) {
    std::string text = read_file(directory() / name);
    text.resize(text.rfind('\n') + 1);
    update_file(directory() / name, text);
    return text;
  };
  truncate_incomplete_line("outcomes.jsonl");
  const std::string samples = truncate_incomplete_line("samples.csv");
  has_parameters_column_ = samples.substr(0, samples.find('\n')).contains(",Parameters");
  for (const SampleKey& sample : read_sample_keys(directory())) {
    last_repetition_ = {sample.key, sample.repetition};
    stored_routes_[*last_repetition_].insert(sample.route);
    launch_count_ = std::max(launch_count_, sample.launch + 1);
  }
}

bool RunWriter::has_repetition(const BenchmarkKey& key, std::size_t repetition) const {
  const Repetition requested{key, repetition};
  return stored_routes_.contains(requested) && requested != last_repetition_;
}

void RunWriter::record_result(const BenchmarkKey& key, const BenchmarkResult& result) const {
  Json outcome = encode_measurements(result);
  outcome.update(encode_status(result.failure));
  append_outcome(key, std::move(outcome));
}

void RunWriter::record_failure(const BenchmarkKey& key, const Failure& failure) const {
  append_outcome(key, encode_status(failure));
}

void RunWriter::record_measurements(const BenchmarkKey& key,
                                    const BenchmarkResult& measurements) const {
  append_outcome(key, encode_measurements(measurements));
}

void RunWriter::append_outcome(const BenchmarkKey& key, Json patch) const {
  patch.update(encode_key(key));
  append_file(directory() / "outcomes.jsonl", dump(patch) + "\n");
}

void RunWriter::record_samples(std::span<const Sample> samples) {
  std::string lines;
  for (const Sample& sample : samples) {
    const auto stored = stored_routes_.find({sample.key, sample.repetition});
    if (stored != stored_routes_.end() && stored->second.contains(sample.route.key())) {
      continue;
    }
    // Only a row that passed exact fidelity is timed, so its score is 1.
    lines += fmt::format("{},{},{},{},{},{},{},{},{:.3f},{:.3f},{:.3f},1,{},{},{},{},{:.3f},{:.3f}",
                         escape_csv_field(sample.key.language), escape_csv_field(sample.route.io),
                         escape_csv_field(sample.key.type), sample.key.batch_size,
                         escape_csv_field(sample.key.serializer), escape_csv_field(sample.version),
                         sample.repetitions, sample.repetition, sample.write.fastest,
                         sample.read.fastest, sample.size, escape_csv_field(sample.stream_mode),
                         escape_csv_field(sample.route.scope), sample.launch, sample.order,
                         sample.write.median, sample.read.median);
    if (has_parameters_column_) {
      const Parameters& parameters = sample.key.parameters;
      lines += "," + (parameters.empty() ? "" : escape_csv_field(dump(parameters)));
    }
    lines += '\n';
  }
  append_file(directory() / "samples.csv", lines);
}

}  // namespace serbench
