#include "support/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <indicators/progress_bar.hpp>
#include <iostream>

namespace serbench {

using namespace std::chrono_literals;

namespace {

std::atomic<double> later_phases_seconds = 0;

// The bar is the only thing that sends a terminal escape sequences.
bool can_show_bar() {
  const char* no_color = std::getenv("NO_COLOR");
  return isatty(STDERR_FILENO) != 0 && (no_color == nullptr || *no_color == '\0');
}

}  // namespace

std::string format_duration(double seconds) {
  const auto whole_seconds = std::max(1L, std::lround(seconds));
  return fmt::format("{}:{:02}", whole_seconds / 60, whole_seconds % 60);
}

LaterPhases::LaterPhases(double seconds)
    : previous_seconds_(later_phases_seconds.exchange(seconds)) {}

LaterPhases::~LaterPhases() { later_phases_seconds = previous_seconds_; }

Progress::Progress(std::string title, std::size_t steps)
    : title_(std::move(title)), steps_(steps), next_update_(start_ + 1s) {}

Progress::~Progress() {
  if (bar_) {
    std::cerr << "\r\x1b[K" << std::flush;
  }
}

void Progress::step() {
  const std::size_t done = ++done_;
  const std::chrono::duration<double> elapsed = Clock::now() - start_;
  show(done, elapsed.count() * static_cast<double>(steps_ - done) / static_cast<double>(done));
}

void Progress::show(std::size_t done, double seconds_left) {
  const std::scoped_lock lock(mutex_);
  const Clock::time_point now = Clock::now();
  if (now < next_update_ || done >= steps_) {
    return;
  }
  std::string status =
      fmt::format("{}/{}, about {} left", done, steps_, format_duration(seconds_left));
  if (later_phases_seconds >= 1) {
    status += fmt::format(", {} in all", format_duration(seconds_left + later_phases_seconds));
  }
  if (!can_show_bar()) {
    fmt::println(stderr, "{}: {}", title_, status);
    next_update_ = now + 15s;
    return;
  }
  namespace option = indicators::option;
  if (!bar_) {
    bar_ = std::make_unique<indicators::ProgressBar>(
        option::BarWidth{later_phases_seconds >= 1 ? 15UZ : 30UZ}, option::Stream{std::cerr},
        option::PrefixText{title_ + " "}, option::MaxProgress{steps_});
  }
  bar_->set_option(option::PostfixText{status});
  bar_->set_progress(done);
  next_update_ = now + 250ms;
}

}  // namespace serbench
