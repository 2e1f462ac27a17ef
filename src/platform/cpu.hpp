#pragma once

#include <string>
#include <string_view>

namespace serbench {

// A line of /proc/cpuinfo, or nothing.
std::string read_cpu_info(std::string_view name);

// Keeps builds apart: they are for the host's CPU, and a cluster's nodes may share one cache.
const std::string& get_cpu_key();

}  // namespace serbench
