// Linked around a shipped adapter's object code, in place of serbench::serve, to time the same
// loop in other ways:
//   runner "ROW copy", or "ROW twin"        the row under another name
//   runner "ROW slowed"                     the row, making 5% more calls than requested
//   runner ROW google TYPE POOL REPORT      Google Benchmark with its defaults
//   runner ROW clock-pair TYPE POOL REPORT  a clock pair around each of 100 calls on one instance
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <serbench/row.hpp>
#include <sstream>

#include "sdk/src/inputs.hpp"

int real_serve(int argc, char** argv, std::initializer_list<serbench::Row> rows) asm(
    "__real__ZN8serbench5serveEiPPcSt16initializer_listINS_3RowEE");
int wrapped_serve(int argc, char** argv, std::initializer_list<serbench::Row> rows) asm(
    "__wrap__ZN8serbench5serveEiPPcSt16initializer_listINS_3RowEE");

namespace {

using serbench::Operation;
using Pointers = std::span<const void* const>;

class Slowed final : public Operation {
 public:
  explicit Slowed(std::unique_ptr<Operation> inner) : inner_(std::move(inner)) {}

  void run(Pointers inputs, std::size_t passes) override {
    constexpr std::size_t kCallsPerExtra = 20;
    for (std::size_t pass = 0; pass < passes; ++pass) {
      owed_ += inputs.size();
      inner_->run(inputs.first(std::min(inputs.size(), owed_ / kCallsPerExtra)), 1);
      owed_ %= kCallsPerExtra;
      inner_->run(inputs, 1);
    }
  }
  std::string result() override { return inner_->result(); }
  void release() override { inner_->release(); }

 private:
  std::unique_ptr<Operation> inner_;
  std::size_t owed_ = 0;
};

const serbench::Row* original = nullptr;

std::unique_ptr<serbench::Binding> bind_slowed(std::string_view type,
                                               const serbench::Preparation& preparation) {
  std::unique_ptr<serbench::Binding> binding = original->bind(type, preparation);
  for (serbench::Route& route : binding->routes()) {
    route.write = std::make_unique<Slowed>(std::move(route.write));
    route.read = std::make_unique<Slowed>(std::move(route.read));
  }
  return binding;
}

double median_of_clock_pairs(Operation& operation, Pointers inputs) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> times(100);
  for (double& time : times) {
    const auto start = Clock::now();
    operation.run(inputs.first(1), 1);
    time = std::chrono::duration<double, std::nano>(Clock::now() - start).count();
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

class Collector final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    nanoseconds = runs.front().GetAdjustedCPUTime();
  }

  double nanoseconds = 0;
};

double google_benchmark(Operation& operation, Pointers inputs) {
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark("operation", [&](benchmark::State& state) {
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(inputs.size()))) {
      operation.run(inputs, 1);
    }
  });
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector);
  return collector.nanoseconds;
}

// Writes the library scope's write and read times to the report file, as a JSON list.
int time_another_way(std::span<char*> arguments) {
  const bool google = std::string_view(arguments[2]) == "google";
  if (google) {
    // As BENCHMARK_MAIN does.
    benchmark::MaybeReenterWithoutASLR(static_cast<int>(arguments.size()), arguments.data());
  }
  const auto measure = google ? google_benchmark : median_of_clock_pairs;
  std::ostringstream file;
  file << std::ifstream(arguments[4], std::ios::binary).rdbuf();
  const serbench::Value pool = serbench::wire::decode(file.view());
  serbench::Preparation preparation;
  for (const serbench::Value& instance : pool.as<serbench::Value::List>()) {
    preparation.instances.emplace_back(instance.text());
  }
  const auto binding = original->bind(arguments[3], preparation);
  serbench::Route& route = binding->routes().front();
  std::vector<std::string> payloads;
  for (const void* const& message : route.messages) {
    route.write->run({&message, 1}, 1);
    payloads.push_back(route.write->result());
  }
  const serbench::Inputs inputs(std::vector<std::string_view>(payloads.begin(), payloads.end()));
  const double write = measure(*route.write, route.messages);
  const double read = measure(*route.read, inputs.pointers());
  route.read->release();
  std::ofstream(arguments[5]) << '[' << write << ',' << read << ']';
  return 0;
}

}  // namespace

int wrapped_serve(int argc, char** argv, std::initializer_list<serbench::Row> rows) {
  const std::string name = argv[1];
  original = std::ranges::find(rows, name.substr(0, name.find(' ')), &serbench::Row::name);
  if (argc > 2) {
    return time_another_way({argv, static_cast<std::size_t>(argc)});
  }
  const auto bind = name.ends_with(" slowed") ? bind_slowed : original->bind;
  return real_serve(argc, argv, {{.name = name, .facts = original->facts, .bind = bind}});
}
