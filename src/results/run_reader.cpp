#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <fstream>
#include <future>
#include <unordered_map>

#include "results/csv.hpp"
#include "results/json_binding.hpp"
#include "results/key_format.hpp"
#include "results/result_json.hpp"
#include "results/run_directory.hpp"
#include "results/shards.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

// Adds the file and line to any error that `action` throws.
void run_at_line(const fs::path& file, std::size_t line_number, const auto& action) {
  try {
    action();
  } catch (const Json::parse_error& error) {
    throw InputError("{}:{}: invalid JSON at column {}", file.string(), line_number, error.byte);
  } catch (const KeyError& error) {
    throw InputError("{}:{}: {}", file.string(), line_number, error.format_with_path());
  } catch (const std::exception& error) {
    throw InputError("{}:{}: {}", file.string(), line_number, error.what());
  }
}

// Calls read(line, line_number) for each complete line that is not empty.
void for_each_line(const fs::path& file,
                   const std::function<void(std::string_view, std::size_t)>& read) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    throw InputError("cannot read {}: {}", file.string(), std::generic_category().message(errno));
  }
  std::string line;
  for (std::size_t number = 1; std::getline(stream, line) && !stream.eof(); ++number) {
    if (line.ends_with('\r')) {
      line.pop_back();
    }
    if (!line.empty()) {
      run_at_line(file, number, [&] { read(line, number); });
    }
  }
}

struct SampledEntry {
  std::size_t first_line_number = 0;
  std::map<std::string, Series> series;
};

using Entries = std::map<BenchmarkKey, SampledEntry>;

class SampleReader {
 public:
  explicit SampleReader(Entries& entries) : entries_(&entries) {}
  explicit SampleReader(std::vector<SampleKey>& sample_keys) : sample_keys_(&sample_keys) {}

  void operator()(std::string_view line, std::size_t line_number) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    line.remove_prefix(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    split_csv(line, fields_);
    if (column_count_ == 0) {
      read_header();
    } else if (fields_.size() != column_count_) {
      throw InputError("expected {} fields, as in the header, got {}", column_count_,
                       fields_.size());
    } else if (sample_keys_ != nullptr) {
      sample_keys_->push_back({.key = parse_key(),
                               .repetition = parse_count(kRepetition),
                               .route = get_route_key(),
                               .launch = parse_count(kLaunch)});
    } else if (parse_count(kRepetition) > 0) {
      CachedSeries& cached = find_series(line_number);
      Series& series = *cached.series;
      if (series.launch_sizes.empty() || cached.launch != get_field(kLaunch)) {
        series.launch_sizes.push_back(0);
        cached.launch = get_field(kLaunch);
      }
      ++series.launch_sizes.back();
      series.write.push_back(parse_time(kWrite));
      series.read.push_back(parse_time(kRead));
    }
  }

 private:
  enum Column : std::uint8_t {
    kLanguage,
    kSerializer,
    kType,
    kBatchSize,
    kScope,
    kIo,
    kRepetition,
    kWrite,
    kRead,
    kLaunch,
    kParameters
  };

  static constexpr std::array kColumnNames{
      "Language",  "SerializerName", "TestDataName",    "DataTypeInstanceCount",
      "Scope",     "StringOrStream", "RepetitionIndex", "TimeSer",
      "TimeDeser", "Launch",         "Parameters"};

  struct CachedSeries {
    Series* series = nullptr;
    // The `Launch` field of the last line in the series.
    std::string launch;
  };

  void read_header() {
    column_count_ = fields_.size();
    for (const char* name : kColumnNames) {
      const auto found = std::ranges::find(fields_, name);
      if (found == fields_.end() && column_indices_.size() < kLaunch) {
        throw InputError("the header has no column {}; columns are separated by commas", name);
      }
      column_indices_.push_back(static_cast<std::size_t>(found - fields_.begin()));
    }
    // Without the column, each repetition is a launch of its own.
    if (column_indices_[kLaunch] == column_count_) {
      column_indices_[kLaunch] = column_indices_[kRepetition];
    }
  }

  // Returns an empty string if the header lacks the column.
  const std::string& get_field(Column column) const {
    static const std::string empty;
    return column_indices_[column] < column_count_ ? fields_[column_indices_[column]] : empty;
  }

  [[noreturn]] void reject_field(Column column, std::string_view expected) const {
    throw InputError("column {}: expected {}, got {:?}", kColumnNames.at(column), expected,
                     get_field(column));
  }

  bool parse_field(Column column, auto& number) const {
    const std::string_view text = get_field(column);
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end();
  }

  std::size_t parse_count(Column column) const {
    std::size_t count = 0;
    if (!parse_field(column, count)) {
      reject_field(column, "an integer of 0 or more");
    }
    return count;
  }

  double parse_time(Column column) const {
    double time = 0;
    if (!parse_field(column, time) || !std::isfinite(time) || time <= 0) {
      reject_field(column, "a positive number");
    }
    return time;
  }

  void require_one_of(Column column, std::string_view first, std::string_view second) const {
    if (get_field(column) != first && get_field(column) != second) {
      reject_field(column, fmt::format("{} or {}", first, second));
    }
  }

  Parameters parse_parameters() const {
    if (get_field(kParameters).empty()) {
      return {};
    }
    const Json json = Json::parse(get_field(kParameters), nullptr, false);
    if (!json.is_object() || !std::ranges::all_of(json, &Json::is_string)) {
      reject_field(kParameters, "a JSON object of strings");
    }
    return json.get<Parameters>();
  }

  BenchmarkKey parse_key() const {
    return {.language = get_field(kLanguage),
            .serializer = get_field(kSerializer),
            .type = get_field(kType),
            .batch_size = parse_count(kBatchSize),
            .parameters = parse_parameters()};
  }

  std::string get_route_key() const { return RouteId{get_field(kScope), get_field(kIo)}.key(); }

  CachedSeries& find_series(std::size_t line_number) {
    cache_key_.clear();
    for (const Column column :
         {kLanguage, kSerializer, kType, kBatchSize, kScope, kIo, kParameters}) {
      cache_key_ += get_field(column);
      cache_key_ += '\n';
    }
    CachedSeries& cached = cached_series_[cache_key_];
    if (cached.series == nullptr) {
      require_one_of(kScope, kLibraryScope, kEndToEndScope);
      require_one_of(kIo, kBytesIo, kStreamIo);
      SampledEntry& entry = entries_->try_emplace(parse_key(), line_number).first->second;
      cached.series = &entry.series[get_route_key()];
    }
    return cached;
  }

  // Exactly one of these two is set, and receives the lines.
  Entries* entries_ = nullptr;
  std::vector<SampleKey>* sample_keys_ = nullptr;
  std::vector<std::string> fields_;
  std::vector<std::size_t> column_indices_;
  std::size_t column_count_ = 0;
  // Avoids parsing the key and searching two ordered maps for each of up to a million lines.
  std::unordered_map<std::string, CachedSeries> cached_series_;
  std::string cache_key_;
};

std::string format_entry(const BenchmarkKey& key) {
  return fmt::format("row {:?} of {:?} on {}", key.serializer, key.language,
                     escape_control_characters(format_cell_key(key.get_cell())));
}

// Each line is a JSON merge patch to the earlier lines of its key, and must leave a valid result.
void read_outcomes(StoredRun& run) {
  std::map<std::pair<std::string, std::string>, std::size_t> rows;
  for (std::size_t index = 0; const RowDescription& row : run.description.rows) {
    rows[{row.language, row.serializer}] = index++;
  }
  std::map<CellKey, std::size_t> cells;
  for (std::size_t index = 0; const CellDescription& cell : run.description.cells) {
    cells[cell.key] = index++;
  }
  const fs::path file = run.directory / "outcomes.jsonl";
  std::map<BenchmarkKey, Json> outcomes;
  for_each_line(file, [&](std::string_view line, std::size_t /*line_number*/) {
    Json patch = Json::parse(line);
    const BenchmarkKey key = decode_key(patch);
    require_max_depth(patch);
    const auto row = rows.find({key.language, key.serializer});
    const auto cell = cells.find(key.get_cell());
    if (row == rows.end() || cell == cells.end()) {
      throw InputError(R"({} is not in the "rows" and "cells" of run.json)", format_entry(key));
    }
    Json& outcome = outcomes[key];
    if (outcome.is_null()) {
      outcome = std::move(patch);
    } else {
      outcome.merge_patch(patch);
    }
    BenchmarkResult result = decode_result(outcome);
    if (result.is_ok() && result.find_route({}) == nullptr) {
      throw InputError(R"(missing key "routes" with "{}", which status "ok" requires)",
                       RouteId().key());
    }
    run.entries[key] = {
        .row_index = row->second, .cell_index = cell->second, .result = std::move(result)};
  });
  if (run.entries.empty() && !rows.empty()) {
    throw InputError("{}:1: expected a line for each row and cell of run.json, got none",
                     file.string());
  }
}

}  // namespace

StoredRun load_run(const fs::path& directory) {
  if (!fs::exists(directory / "run.json")) {
    throw InputError("{} is not a run directory: it has no run.json", directory.string());
  }
  StoredRun run{.directory = directory};
  run.description_json = read_json(directory / "run.json");
  run.description = decode_description(run.description_json, directory / "run.json");
  run.description_json.erase("sources");
  const fs::path samples_file = directory / "samples.csv";
  auto samples = std::async(std::launch::async, [&] {
    Entries sampled;
    for_each_line(samples_file, SampleReader(sampled));
    return sampled;
  });
  read_outcomes(run);
  for (auto& [key, sampled] : samples.get()) {
    const auto entry = run.entries.find(key);
    if (entry == run.entries.end()) {
      throw InputError("{}:{}: {} has no line in outcomes.jsonl", samples_file.string(),
                       sampled.first_line_number, format_entry(key));
    }
    entry->second.series = std::move(sampled.series);
  }
  return run;
}

std::vector<SampleKey> read_sample_keys(const fs::path& directory) {
  std::vector<SampleKey> sample_keys;
  for_each_line(directory / "samples.csv", SampleReader(sample_keys));
  return sample_keys;
}

std::vector<fs::path> list_stored_runs() {
  std::vector<fs::path> directories = list_directory(paths::logs());
  std::erase_if(directories, [](const fs::path& directory) {
    return !fs::exists(list_run_directories(directory).front() / "run.json");
  });
  return directories;
}

fs::path find_latest_run() {
  const std::vector<fs::path> directories = list_stored_runs();
  if (directories.empty()) {
    throw InputError("there is no run in {}; make one with `serbench run`", paths::logs().string());
  }
  return std::ranges::max(directories, {}, [](const fs::path& directory) {
    return fs::last_write_time(list_run_directories(directory).front() / "run.json");
  });
}

}  // namespace serbench
