#include "platform/resource_limits.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <ranges>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace serbench {
namespace {

using Path = std::filesystem::path;

// Compiling jsoncons for the suite peaks at 0.9 GiB. The rest is a margin for wider schemas.
constexpr std::uint64_t kBytesPerBuildJob = std::uint64_t{1536} << 20U;

// Empty if the file cannot be read.
std::vector<std::string> read_pseudo_file_lines(const Path& file) {
  std::ifstream stream(file);
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

std::vector<std::string> split_at_character(const std::string& text, char separator) {
  return std::ranges::to<std::vector<std::string>>(std::views::split(text, separator));
}

// The file's number at `index`. Empty for a missing file, and for no limit: "max" or -1.
std::optional<double> read_limit(const Path& file, std::size_t index = 0) {
  std::ifstream stream(file);
  double value = 0;
  for (std::size_t count = 0; count <= index; ++count) {
    stream >> value;
  }
  return stream && value > 0 ? std::optional(value) : std::nullopt;
}

// This process's cgroup in the hierarchy of `controller`, which is empty for cgroup v2.
std::optional<Path> find_cgroup(const Path& root, const std::string& controller) {
  // Each line is ID:CONTROLLERS:PATH.
  for (const std::string& line : read_pseudo_file_lines(root / "proc/self/cgroup")) {
    const std::size_t begin = line.find(':') + 1;
    const std::size_t end = line.find(':', begin);
    const std::string controllers = line.substr(begin, end - begin);
    if (end != std::string::npos &&
        (controllers == controller ||
         std::ranges::contains(split_at_character(controllers, ','), controller))) {
      return line.substr(end + 1);
    }
  }
  return {};
}

// The directories of that cgroup and of its ancestors, as far up as they are mounted.
std::vector<Path> find_cgroup_directories(const Path& root, const std::string& controller) {
  std::vector<Path> directories;
  const std::optional<Path> cgroup = find_cgroup(root, controller);
  if (!cgroup) {
    return directories;
  }
  // Each line is ID PARENT DEVICE ROOT MOUNT_POINT ... - TYPE SOURCE OPTIONS.
  for (const std::string& line : read_pseudo_file_lines(root / "proc/self/mountinfo")) {
    const std::vector<std::string> fields = split_at_character(line, ' ');
    if (fields.size() < 10) {
      continue;
    }
    const std::string& type = fields[fields.size() - 3];
    const bool is_hierarchy =
        controller.empty()
            ? type == "cgroup2"
            : type == "cgroup" &&
                  std::ranges::contains(split_at_character(fields.back(), ','), controller);
    // A container may mount its own cgroup as the root of the hierarchy.
    const Path relative = cgroup->lexically_relative(fields[3]);
    if (!is_hierarchy || relative.empty() || *relative.begin() == "..") {
      continue;
    }
    directories.push_back(root / Path(fields[4]).relative_path());
    for (const Path& component : relative) {
      directories.push_back(directories.back() / component);
    }
  }
  return directories;
}

std::optional<std::uint64_t> read_available_bytes(const Path& root) {
  for (const std::string& line : read_pseudo_file_lines(root / "proc/meminfo")) {
    std::istringstream fields(line);
    std::string key;
    std::uint64_t kibibytes = 0;
    if (fields >> key >> kibibytes && key == "MemAvailable:") {
      return kibibytes << 10U;
    }
  }
  return {};
}

std::size_t count_affinity_cpus() {
  cpu_set_t allowed{};
  // The call fails on a machine with more CPUs than cpu_set_t holds.
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0
             ? static_cast<std::size_t>(CPU_COUNT(&allowed))
             : std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

ResourceLimits read_resource_limits(const Path& root, std::size_t affinity_cpu_count) {
  ResourceLimits limits{.cpu_count = affinity_cpu_count,
                        .memory_bytes = read_available_bytes(root)};
  const auto limit_cpus = [&](std::optional<double> quota, std::optional<double> period) {
    if (quota && period) {
      limits.cpu_count =
          std::min(limits.cpu_count, static_cast<std::size_t>(std::ceil(*quota / *period)));
    }
  };
  const auto limit_memory = [&](const Path& file) {
    if (const std::optional<double> limit = read_limit(file)) {
      const auto bytes = static_cast<std::uint64_t>(*limit);
      limits.memory_bytes = std::min(limits.memory_bytes.value_or(bytes), bytes);
    }
  };
  for (const Path& directory : find_cgroup_directories(root, "")) {
    limit_cpus(read_limit(directory / "cpu.max"), read_limit(directory / "cpu.max", 1));
    limit_memory(directory / "memory.max");
    limit_memory(directory / "memory.high");
  }
  for (const Path& directory : find_cgroup_directories(root, "cpu")) {
    limit_cpus(read_limit(directory / "cpu.cfs_quota_us"),
               read_limit(directory / "cpu.cfs_period_us"));
  }
  for (const Path& directory : find_cgroup_directories(root, "memory")) {
    limit_memory(directory / "memory.limit_in_bytes");
  }
  return limits;
}

const ResourceLimits& get_resource_limits() {
  static const ResourceLimits limits = read_resource_limits("/", count_affinity_cpus());
  return limits;
}

std::size_t get_build_job_count(const ResourceLimits& limits) {
  return limits.memory_bytes ? std::clamp<std::size_t>(*limits.memory_bytes / kBytesPerBuildJob, 1,
                                                       limits.cpu_count)
                             : limits.cpu_count;
}

}  // namespace serbench
