// The CPUs and memory that this process may use, which can be less than the machine has.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>

namespace serbench {

struct ResourceLimits {
  std::size_t cpu_count = 1;
  // Empty if neither /proc/meminfo nor a cgroup gives a figure.
  std::optional<std::uint64_t> memory_bytes;
};

// Lowers `affinity_cpu_count` and MemAvailable to the tightest CPU quota and memory limit of this
// process's cgroups (v1 and v2) and their ancestors. /proc and /sys are read below `root`.
ResourceLimits read_resource_limits(const std::filesystem::path& root,
                                    std::size_t affinity_cpu_count);

// Read at the first call, so that pinning a thread later does not change the result.
const ResourceLimits& get_resource_limits();

// How many compilers may run at once: one per CPU, if the memory holds them, and at least one.
std::size_t get_build_job_count(const ResourceLimits& limits = get_resource_limits());

}  // namespace serbench
