#include "platform/cpu.hpp"

#include <fstream>

#include "support/hash.hpp"

namespace serbench {

std::string read_cpu_info(std::string_view name) {
  std::ifstream facts("/proc/cpuinfo");
  for (std::string line; std::getline(facts, line);) {
    if (line.starts_with(name) && line.contains(": ")) {
      return line.substr(line.find(": ") + 2);
    }
  }
  return "";
}

const std::string& get_cpu_key() {
  static const std::string key =
      fingerprint(read_cpu_info("model name") + read_cpu_info("flags")).substr(0, 8);
  return key;
}

}  // namespace serbench
