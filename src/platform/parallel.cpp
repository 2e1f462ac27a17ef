#include "platform/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <ranges>
#include <vector>

#include "platform/interrupt.hpp"
#include "platform/resource_limits.hpp"
#include "support/progress.hpp"

namespace serbench {
namespace {

// Calls `tick` on this thread now and then, while it waits.
void run_workers(std::size_t count, std::size_t worker_count,
                 const std::function<void(std::size_t)>& work, const std::function<void()>& tick) {
  std::atomic<std::size_t> next = 0;
  const auto worker = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        check_interrupt();
        work(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min(count, worker_count));
  std::ranges::generate(workers, [&] { return std::async(std::launch::async, worker); });
  for (std::future<void>& finished : workers) {
    while (finished.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
      tick();
    }
    finished.get();
  }
}

// The time left of long jobs that share the cores, by how those so far have kept to expectation.
class Forecast {
 public:
  explicit Forecast(std::span<const double> expected)
      : expected_(expected), jobs_(expected.size()) {}

  void begin(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    jobs_[index].began = Clock::now();
  }

  void end(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    jobs_[index].ended = Clock::now();
  }

  void show_in(Progress& progress, std::size_t worker_count) {
    const std::scoped_lock lock(mutex_);
    double taken = 0;
    double allowed = 0;
    std::size_t done = 0;
    for (const auto& [job, expected] : std::views::zip(jobs_, expected_)) {
      done += job.ended ? 1 : 0;
      if (job.ended || job.spent() > expected) {
        taken += job.spent();
        allowed += expected;
      }
    }
    const double pace = allowed > 0 ? taken / allowed : 1;
    std::vector<double> rest;
    for (const auto& [job, expected] : std::views::zip(jobs_, expected_)) {
      rest.push_back(job.ended ? 0 : std::max(0.0, (pace * expected) - job.spent()));
    }
    progress.show(done, estimate_parallel_seconds(rest, worker_count));
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Job {
    double spent() const {
      const Clock::time_point last = ended.value_or(Clock::now());
      return std::chrono::duration<double>(last - began.value_or(last)).count();
    }

    std::optional<Clock::time_point> began;
    std::optional<Clock::time_point> ended;
  };

  std::span<const double> expected_;
  std::vector<Job> jobs_;
  std::mutex mutex_;
};

}  // namespace

std::size_t get_core_count() { return get_resource_limits().cpu_count; }

double estimate_parallel_seconds(std::span<const double> seconds, std::size_t worker_count) {
  const double total = std::ranges::fold_left(seconds, 0.0, std::plus());
  return std::ranges::fold_left(seconds, total / static_cast<double>(worker_count),
                                std::ranges::max);
}

void run_in_parallel(std::string title, std::size_t count,
                     const std::function<void(std::size_t)>& work) {
  Progress progress(std::move(title), count);
  run_workers(
      count, get_core_count(),
      [&](std::size_t index) {
        work(index);
        progress.step();
      },
      [] {});
}

void run_in_parallel(std::string title, std::span<const double> seconds, std::size_t worker_count,
                     const std::function<void(std::size_t)>& work) {
  auto order = std::ranges::to<std::vector>(std::views::iota(0UZ, seconds.size()));
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t index) { return seconds[index]; });
  Progress progress(std::move(title), seconds.size());
  Forecast forecast(seconds);
  const auto timed_work = [&](std::size_t place) {
    forecast.begin(order[place]);
    work(order[place]);
    forecast.end(order[place]);
  };
  run_workers(seconds.size(), worker_count, timed_work,
              [&] { forecast.show_in(progress, worker_count); });
}

}  // namespace serbench
