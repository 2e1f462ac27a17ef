#include "sampling/machine.hpp"

#include <sys/sysinfo.h>
#include <sys/utsname.h>

#include <algorithm>
#include <chrono>

#include "platform/cpu.hpp"
#include "platform/parallel.hpp"
#include "serbench/domain.hpp"
#include "stats/statistics.hpp"
#include "support/hash.hpp"

namespace serbench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kDisturbed = 1.1;

// Limited by the core's throughput, so that it feels whoever shares the core.
double time_fixed_loop(std::uint64_t rounds) {
  static const std::string block(std::size_t{16} << 10U, 'x');
  const auto start = Clock::now();
  for (std::uint64_t round = 0; round < rounds; ++round) {
    use(hash(block, round));
  }
  return std::chrono::duration<double>(Clock::now() - start).count();
}

double probe_core() {
  constexpr std::uint64_t kRounds = 30;
  return std::min({time_fixed_loop(kRounds), time_fixed_loop(kRounds), time_fixed_loop(kRounds)});
}

cpu_set_t make_cpu_set(int core) {
  cpu_set_t one{};
  CPU_SET(core, &one);
  return one;
}

// This thread, and every thread of the process unless that is 0.
void set_affinity(const cpu_set_t& cores, int pid = 0) {
  sched_setaffinity(0, sizeof cores, &cores);
  std::error_code ignored;
  for (const auto& thread : fs::directory_iterator(fmt::format("/proc/{}/task", pid), ignored)) {
    sched_setaffinity(std::stoi(thread.path().filename()), sizeof cores, &cores);
  }
}

}  // namespace

MachineDescription describe_machine() {
  utsname system{};
  uname(&system);
  struct sysinfo memory{};
  sysinfo(&memory);
  return {.cpu = read_cpu_info("model name"),
          .cpu_family = read_cpu_info("cpu family"),
          .cpu_model = read_cpu_info("model\t"),
          .core_count = get_core_count(),
          .is_virtual = read_cpu_info("flags").contains("hypervisor"),
          .memory_bytes = memory.totalram * memory.mem_unit,
          .system = fmt::format("{} {} {}", system.sysname, system.release, system.machine)};
}

Pinning::Pinning() {
  sched_getaffinity(0, sizeof allowed_, &allowed_);
  // From the last, since the first tends to take the most interrupts.
  constexpr std::size_t kMaxCandidates = 4;
  for (int core = CPU_SETSIZE - 1; core >= 0 && cores_.size() < kMaxCandidates; --core) {
    if (CPU_ISSET(core, &allowed_)) {
      cores_.push_back(core);
    }
  }
  move_to_fastest();
}

Pinning::~Pinning() { sched_setaffinity(0, sizeof allowed_, &allowed_); }

void Pinning::release(int pid) const { set_affinity(allowed_, pid); }

void Pinning::hold(int pid) const { set_affinity(make_cpu_set(core_), pid); }

void Pinning::move_to_quiet_core() {
  const double now = probe_core();
  fastest_ = std::min(fastest_, now);
  if (now > kDisturbed * fastest_) {
    move_to_fastest();
  }
}

void Pinning::move_to_fastest() {
  int chosen = cores_.front();
  double chosen_time = std::numeric_limits<double>::infinity();
  for (const int core : cores_) {
    set_affinity(make_cpu_set(core));
    // Only a clear gain is worth leaving the usual core for.
    if (const double time = probe_core(); time * kDisturbed < chosen_time) {
      chosen = core;
      chosen_time = time;
    }
  }
  core_ = chosen;
  hold();
  fastest_ = std::min(fastest_, chosen_time);
}

Noise probe_noise() {
  const Pinning pinning;
  std::vector<double> windows;
  for (const auto end = Clock::now() + std::chrono::seconds(1); Clock::now() < end;) {
    windows.push_back(time_fixed_loop(500));
  }
  const double fastest = std::ranges::min(windows);
  const auto slow =
      std::ranges::count_if(windows, [&](double time) { return time > kDisturbed * fastest; });
  return {.disturbed = static_cast<double>(slow) / static_cast<double>(windows.size()),
          .slowdown = quantile(windows, 0.95) / fastest};
}

}  // namespace serbench
