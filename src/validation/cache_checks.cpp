// Detects a cache of payloads or results by its effect, whatever its key and its form: a call on an
// input that the runner has seen before is much faster than the first call.
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "validation/timing_inputs.hpp"

namespace serbench {
namespace {

// Branch prediction and interning also speed up a repeated call, but by less than this factor.
constexpr double kMaxSpeedup = 3;
// A generated message may memoize its size, which gains protobuf-java a factor of about 2.5.
constexpr double kMaxSpeedupOfGeneratedMessage = 6;
// The first call may have to fetch its input from RAM. This is the time for that, at 10 GB/s.
constexpr double kFetchNsPerByte = 0.1;
// A GC pause, a JIT compilation or another process slows some first calls, but a cache slows all of
// them. So the trials stop once the row is within the limit, and only this many can fail it. On a
// busy machine, half of the trials of a valid row may exceed the limit.
constexpr std::size_t kMaxTrials = 32;

// Times are per call.
struct Trial {
  double first_ns = 0;
  double repeat_ns = 0;
  double speedup = std::numeric_limits<double>::infinity();
};

// Returns the trial that decides the verdict: the one with the lowest speedup, or among many the
// second lowest, because noise can also slow the repeated calls of one trial and so hide a cache.
Trial select_trial(std::vector<Trial> trials) {
  constexpr std::size_t kFewTrials = 3;
  std::ranges::sort(trials, {}, &Trial::speedup);
  return trials.empty() ? Trial() : trials[trials.size() > kFewTrials ? 1 : 0];
}

// Loaded inputs are divided into sets of `set_size`. Set 0 is for warm-up, and each trial has one
// of the others.
Trial run_trial(Launch& launch, const OperationId& operation, std::span<const std::string> inputs,
                std::size_t set_size, std::size_t set_index, std::size_t warm_up_count) {
  const std::size_t from = set_index * set_size;
  RunRequest request{.operation = operation, .order = std::vector<std::int32_t>(from + set_size)};
  std::ranges::iota(request.order, 0);
  // Every window makes `set_size` calls, so reading the clock adds the same time to each.
  request.windows.assign(warm_up_count, {.to = set_size});
  request.windows.push_back({.from = from, .to = from + set_size});
  for (std::size_t index = from; index < from + set_size; ++index) {
    // Each input is repeated on its own, so that even a cache of one entry has hits.
    request.windows.insert(request.windows.end(), 2,
                           {.from = index, .to = index + 1, .passes = set_size});
  }
  request.windows.insert(request.windows.end(), 2, {.to = set_size});
  const std::vector<std::int64_t> times = launch.run(std::move(request)).times_ns;

  const auto calls = static_cast<double>(set_size);
  const auto get_mean_bytes = [&](std::size_t first) {
    return std::ranges::fold_left(inputs.subspan(first, set_size), 0.0,
                                  [&](double sum, const std::string& input) {
                                    return sum + (static_cast<double>(input.size()) / calls);
                                  });
  };
  double replay_ns = 0;
  for (std::size_t window = warm_up_count + 1; window < times.size() - 2; window += 2) {
    replay_ns += static_cast<double>(std::min(times[window], times[window + 1])) / calls / calls;
  }
  // A reader has itself written the warm-up set, so this finds a cache that serialize fills.
  const double warm_up_ns = static_cast<double>(std::ranges::min(std::span(times).last(2))) /
                            calls * std::max(1.0, get_mean_bytes(from) / get_mean_bytes(0));
  Trial trial{.first_ns = static_cast<double>(times[warm_up_count]) / calls,
              .repeat_ns = std::max(1.0, std::min(replay_ns, warm_up_ns))};
  trial.speedup =
      std::max(0.0, trial.first_ns - (kFetchNsPerByte * get_mean_bytes(from))) / trial.repeat_ns;
  return trial;
}

// Makes many first calls. A JIT compiler would otherwise leave code that runs only once for each
// input interpreted, such as the size computation that protobuf-java memoizes in a message.
void warm_up_first_calls(CheckContext& context, const RouteId& route, Launch* reader,
                         std::size_t input_bytes) {
  constexpr std::size_t kMaxBytes = 256U << 10U;
  constexpr std::size_t kMaxCalls = 512;
  const Blobs inputs =
      generate_timing_inputs(context, std::clamp(kMaxBytes / input_bytes, 1UZ, kMaxCalls));
  context.get_writer().prepare(context.pools.writer_pool.root, inputs);
  const Blobs payloads = context.get_writer().encode(route, inputs.size());
  if (reader != nullptr) {
    reader->decode(route, payloads);
  }
}

// `reader` is null for a write, which is timed in the context's writer launch.
Verdict check_speedup(CheckContext& context, const RouteId& route, Launch* reader) {
  if (!has_random_values(context.audit.data->type.root)) {
    return make_not_checked("the type has too few distinct values to time a first call");
  }
  const bool is_large = has_large_inputs(context);
  const std::size_t set_size = is_large || context.has_slow_calls ? 1 : 4;
  const std::size_t sets_per_load = is_large ? 1 : 3;
  const std::string& root = context.pools.writer_pool.root;
  const OperationId operation{route, reader == nullptr ? Direction::kWrite : Direction::kRead};
  const bool writes_generated_message =
      reader == nullptr && route.scope == kLibraryScope && context.facts.message == "generated";
  const double limit = writes_generated_message ? kMaxSpeedupOfGeneratedMessage : kMaxSpeedup;
  Launch& writer = context.get_writer();
  std::vector<Trial> trials;
  Blobs inputs;
  for (std::size_t index = 0; index < kMaxTrials && select_trial(trials).speedup > limit; ++index) {
    const std::size_t set_index = 1 + (index % sets_per_load);
    if (set_index == 1) {
      if (index > 0) {
        warm_up_first_calls(context, route, reader, inputs.front().size());
      }
      inputs = generate_timing_inputs(context, (1 + sets_per_load) * set_size);
      writer.prepare(root, inputs);
      if (reader != nullptr) {
        reader->prepare(root, std::span(inputs).first(set_size));
        reader->encode(route, set_size);
      }
    }
    if (reader != nullptr) {
      reader->load_payloads(route, writer.get_payloads(route, (set_index + 1) * set_size));
    }
    // This varies, so that the scheduler's time slice does not always end during the first call.
    const std::size_t warm_up_count = (index + 2) % 4;
    trials.push_back(run_trial(reader == nullptr ? writer : *reader, operation, inputs, set_size,
                               set_index, warm_up_count));
  }
  const Trial trial = select_trial(trials);
  const std::string evidence = fmt::format(
      "the first {} of an input took {:.0f} ns and a repeated one {:.0f} ns, a net speedup of "
      "{:.1f} (limit {})",
      get_direction_name(operation.direction), trial.first_ns, trial.repeat_ns, trial.speedup,
      limit);
  return trial.speedup > limit
             ? make_failed(fmt::format("the row caches its {}: after {} trials, {}",
                                       reader == nullptr ? "output" : "results", kMaxTrials,
                                       evidence))
             : make_passed(evidence);
}

}  // namespace

Verdict check_cached_bytes(CheckContext& context) {
  const Verdict search = check_prepared_payloads(context);
  return combine_verdicts(context.check_each_route([&](const RouteId& route) {
    return check_speedup(context, route, nullptr);
  }),
                          search);
}

Verdict check_stored_result(CheckContext& context) {
  const auto& [writer_pool, reader_pool, batch_size, is_user_data] = context.pools;
  Launch reader(context.audit.row);
  reader.prepare(reader_pool.root, reader_pool.inputs);
  for (const auto& [route, payloads] : context.encoded) {
    Fault fault;
    try {
      reader.encode(route, reader_pool.inputs.size());
      fault = check_decoding(reader, route, writer_pool, payloads);
    } catch (const RunnerError& error) {
      fault = error.diagnostic();
    }
    if (fault) {
      return make_failed(append_route(
          route, "the row decodes its own payloads, but not those of another launch: " + *fault));
    }
  }
  if (is_user_data) {
    return make_not_applicable("only generated instances are timed");
  }
  return context.check_each_route(
      [&](const RouteId& route) { return check_speedup(context, route, &reader); });
}

}  // namespace serbench
