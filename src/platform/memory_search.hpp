#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace serbench {

// For each needle, whether a child's writable memory holds it. Nothing if the kernel refuses.
std::optional<std::vector<bool>> search_memory(int pid, std::span<const std::string_view> needles);

}  // namespace serbench
