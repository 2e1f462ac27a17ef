// The subcommands, without argument parsing. Each returns its exit code.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/run_spec.hpp"
#include "report/filter.hpp"

namespace serbench::cli {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFault = 1;
inline constexpr int kExitBadInput = 2;
inline constexpr int kExitCannotWrite = 3;
inline constexpr int kExitInterrupted = 130;

struct Output {
  bool json = false;
  bool markdown = false;
  bool cells = false;
  std::optional<std::string> scope;
  std::optional<std::string> html;
  // The values of --link, --writer, --reader and --compress, not yet parsed.
  std::optional<std::string> link;
  std::optional<std::string> writer;
  std::optional<std::string> reader;
  std::optional<std::string> compress;
};

struct ComplyOptions {
  std::vector<std::string> case_ids;
  std::optional<std::string> catalog_directory;
  std::vector<std::string> suite_directories;
  std::optional<std::string> baseline_file;
  bool interop = false;
  // The writer and the reader, or empty.
  std::vector<std::string> pair;
  bool detailed = false;
};

struct InferOptions {
  std::vector<std::string> files;
  // Without its `files` and `type`, which come from the members above and below.
  DataOptions source{.seed = 1};
  std::optional<std::string> type_file;
  std::size_t show = 0;
};

struct RunOptions {
  Destination destination;
  bool slurm = false;
  std::optional<std::size_t> shards;
};

struct CompareOptions {
  std::vector<std::string> sides;
  double threshold_percent = 2;
  std::optional<fs::path> directory;
};

int run_command(const RunSpec& run_spec, const RunOptions& options, const Output& output);
int compare_command(const RunSpec& run_spec, const CompareOptions& options, const Output& output);
int report_command(std::vector<fs::path> inputs, const ReportFilter& filter, const Output& output);
int audit_command(const RunSpec& run_spec, bool protocol, const Output& output);
int comply_command(const RunSpec& run_spec, const ComplyOptions& options, const Output& output);
int infer_command(const InferOptions& options, const Output& output);
int list_command(const RunSpec& run_spec, const Output& output);
int doctor_command();
int new_runner_command(const fs::path& directory);

// Writes to standard output. Throws WriteError if that fails.
void print(std::string_view text);
void print_json(const Json& document);

}  // namespace serbench::cli
