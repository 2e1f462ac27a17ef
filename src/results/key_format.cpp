#include "results/key_format.hpp"

#include <fmt/ranges.h>

#include <vector>

namespace serbench {

std::string format_parameters(const Parameters& parameters) {
  const auto quote_if_ambiguous = [](const std::string& text) {
    return text.find_first_of(",=\"") == std::string::npos ? text : fmt::format("{:?}", text);
  };
  std::vector<std::string> pairs;
  for (const auto& [name, value] : parameters) {
    pairs.push_back(quote_if_ambiguous(name) + "=" + quote_if_ambiguous(value));
  }
  return fmt::to_string(fmt::join(pairs, ", "));
}

std::string append_parameters(const std::string& name, const Parameters& parameters) {
  return parameters.empty() ? name : fmt::format("{} ({})", name, format_parameters(parameters));
}

std::string format_cell_key(const CellKey& cell) {
  return fmt::format("{} at N = {}", append_parameters(cell.type, cell.parameters),
                     cell.batch_size);
}

}  // namespace serbench
