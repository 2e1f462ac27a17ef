#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <memory>
#include <mutex>
#include <string>

namespace indicators {
class ProgressBar;
}

namespace serbench {

// As minutes and seconds, such as 4:05, and never less than 0:01.
std::string format_duration(double seconds);

// While it exists, each Progress also shows the time left of the whole command: its own, plus
// `seconds` for the phases that follow it.
class LaterPhases {
 public:
  explicit LaterPhases(double seconds);
  LaterPhases(const LaterPhases&) = delete;
  LaterPhases& operator=(const LaterPhases&) = delete;
  ~LaterPhases();

 private:
  double previous_seconds_;
};

// Reports progress on standard error: a bar on a terminal, and otherwise a line every 15 seconds.
// Prints nothing for work that takes under a second.
class Progress {
 public:
  Progress(std::string title, std::size_t steps);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // Counts one step, and estimates the time left assuming that steps take equally long.
  void step();
  // For a caller that has its own estimate of the time left.
  void show(std::size_t done, double seconds_left);

 private:
  using Clock = std::chrono::steady_clock;

  std::string title_;
  std::size_t steps_;
  std::atomic<std::size_t> done_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_update_;
  std::unique_ptr<indicators::ProgressBar> bar_;
  std::mutex mutex_;
};

}  // namespace serbench
