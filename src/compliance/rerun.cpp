#include "compliance/rerun.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>

#include "support/launcher.hpp"

namespace serbench {
namespace {

std::string quote_shell_argument(const std::string& argument) {
  const bool is_safe = std::ranges::all_of(argument, [](unsigned char character) {
    return std::isalnum(character) != 0 ||
           std::string_view("-_./+:,").contains(static_cast<char>(character));
  });
  return is_safe && !argument.empty() ? argument
                                      : "'" + boost::replace_all_copy(argument, "'", "'\\''") + "'";
}

}  // namespace

std::string format_rerun_command(const std::vector<std::string>& source_arguments,
                                 const std::vector<std::string>& filter_arguments) {
  std::string command = launcher_name() + " comply";
  for (const auto* arguments : {&source_arguments, &filter_arguments}) {
    for (const std::string& argument : *arguments) {
      command += " " + quote_shell_argument(argument);
    }
  }
  return command;
}

}  // namespace serbench
