#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

namespace serbench {

// The CPUs that affinity and cgroup quotas leave to this process.
std::size_t get_core_count();

// The wall-clock time of single-threaded jobs that take `seconds` each, on `worker_count` threads.
double estimate_parallel_seconds(std::span<const double> seconds, std::size_t worker_count);

// Calls work(index) for each index below `count` on every core, showing progress. The first
// exception stops the rest and is thrown again here.
void run_in_parallel(std::string title, std::size_t count,
                     const std::function<void(std::size_t)>& work);

// The same on `worker_count` threads, for jobs with expected `seconds`. The longest starts first.
void run_in_parallel(std::string title, std::span<const double> seconds, std::size_t worker_count,
                     const std::function<void(std::size_t)>& work);

}  // namespace serbench
