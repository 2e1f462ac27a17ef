#pragma once

#include <sched.h>

#include <limits>
#include <vector>

#include "results/run_description.hpp"

namespace serbench {

MachineDescription describe_machine();

// Pins this thread, and so the runners that it starts, to one core until it is destroyed.
class Pinning {
 public:
  Pinning();
  Pinning(const Pinning&) = delete;
  Pinning& operator=(const Pinning&) = delete;
  ~Pinning();

  // Moves to a quieter core if this one has slowed down. Call it between launches.
  void move_to_quiet_core();

  // Lets this thread and those of a runner use every core, as a JIT compiler would want.
  void release(int pid = 0) const;
  // Keeps them to the chosen core.
  void hold(int pid = 0) const;

 private:
  void move_to_fastest();

  cpu_set_t allowed_{};
  std::vector<int> cores_;
  int core_ = 0;
  double fastest_ = std::numeric_limits<double>::infinity();
};

// Times one fixed loop for about a second.
struct Noise {
  // The share of windows that took over 10% longer than the fastest.
  double disturbed = 0;
  // The 95th percentile over the fastest.
  double slowdown = 1;
};

Noise probe_noise();

}  // namespace serbench
