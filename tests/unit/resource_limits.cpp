#include "platform/resource_limits.hpp"

#include <gtest/gtest.h>

#include "platform/scratch.hpp"

namespace serbench {
namespace {

constexpr std::uint64_t kGibibyte = std::uint64_t{1} << 30U;

// A machine with 64 CPUs and 100 GiB available, and these further files.
ResourceLimits read_limits_of(const std::vector<std::pair<std::string, std::string>>& files) {
  const Scratch root;
  write_file(root.directory() / "proc/meminfo",
             "MemTotal:       134217728 kB\nMemAvailable:   104857600 kB\n");
  for (const auto& [name, content] : files) {
    write_file(root.directory() / name, content);
  }
  return read_resource_limits(root.directory(), 64);
}

TEST(ResourceLimits, WithoutCgroupsTheyAreTheAffinityAndTheAvailableMemory) {
  const ResourceLimits limits = read_limits_of({});
  EXPECT_EQ(limits.cpu_count, 64);
  EXPECT_EQ(limits.memory_bytes, 100 * kGibibyte);
}

TEST(ResourceLimits, TheTightestAncestorAppliesInCgroupV2) {
  const ResourceLimits limits = read_limits_of({
      {"proc/self/cgroup", "0::/job/step\n"},
      {"proc/self/mountinfo", "30 24 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw\n"},
      {"sys/fs/cgroup/job/cpu.max", "250000 100000\n"},
      {"sys/fs/cgroup/job/memory.max", "8589934592\n"},
      {"sys/fs/cgroup/job/step/cpu.max", "max 100000\n"},
      {"sys/fs/cgroup/job/step/memory.max", "max\n"},
      {"sys/fs/cgroup/job/step/memory.high", "4294967296\n"},
      {"sys/fs/cgroup/other/cpu.max", "100000 100000\n"},
  });
  EXPECT_EQ(limits.cpu_count, 3);
  EXPECT_EQ(limits.memory_bytes, 4 * kGibibyte);
}

TEST(ResourceLimits, AContainerMountsItsOwnCgroupV1AsTheRoot) {
  const ResourceLimits limits = read_limits_of({
      {"proc/self/cgroup", "5:cpuset:/\n4:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n0::/\n"},
      {"proc/self/mountinfo",
       "37 36 0:33 /docker/a /sys/fs/cgroup/cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct\n"
       "38 36 0:34 /docker/a /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n"},
      {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n"},
      {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"},
      {"sys/fs/cgroup/memory/memory.limit_in_bytes", "2147483648\n"},
  });
  EXPECT_EQ(limits.cpu_count, 1);
  EXPECT_EQ(limits.memory_bytes, 2 * kGibibyte);
}

TEST(ResourceLimits, AnUnlimitedCgroupV1ChangesNothing) {
  const ResourceLimits limits = read_limits_of({
      {"proc/self/cgroup", "4:memory:/\n3:cpu:/\n"},
      {"proc/self/mountinfo",
       "37 36 0:33 / /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu\n"
       "38 36 0:34 / /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory\n"},
      {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n"},
      {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"},
      {"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n"},
  });
  EXPECT_EQ(limits.cpu_count, 64);
  EXPECT_EQ(limits.memory_bytes, 100 * kGibibyte);
}

TEST(ResourceLimits, MemoryLimitsTheBuildJobs) {
  EXPECT_EQ(get_build_job_count({.cpu_count = 64, .memory_bytes = 6 * kGibibyte}), 4);
  EXPECT_EQ(get_build_job_count({.cpu_count = 2, .memory_bytes = 6 * kGibibyte}), 2);
  EXPECT_EQ(get_build_job_count({.cpu_count = 2, .memory_bytes = kGibibyte}), 1);
  EXPECT_EQ(get_build_job_count({.cpu_count = 2}), 2);
}

}  // namespace
}  // namespace serbench
