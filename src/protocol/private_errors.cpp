#include "protocol/private_errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "support/paths.hpp"

namespace serbench {
namespace {

// Whether `message` is a whole string literal in the source of the runner or the SDK.
bool is_source_literal(std::string_view message, const Runner& runner) {
  // A shorter message could be a value that happens to equal a literal.
  constexpr std::size_t kMinLength = 12;
  std::vector<fs::path> files = list_files_recursively(runner.directory);
  files.append_range(list_files_recursively(paths::root() / "sdk"));
  const std::string literal = fmt::format("\"{}\"", message);
  return message.size() >= kMinLength && std::ranges::any_of(files, [&](const fs::path& file) {
           return read_file(file).contains(literal);
         });
}

// Moves the runner's text into the message.
Failure publish_detail(Failure failure) {
  auto& [message, detail] = failure.diagnostic;
  message += message.empty() || detail.empty() ? "" : ": ";
  message += std::exchange(detail, "");
  return failure;
}

// An error reply has only the runner's text, so it needs a message that can be stored.
Failure keep_detail_private(Failure failure, const Runner& runner) {
  using enum FailureKind;
  auto& [message, detail] = failure.diagnostic;
  if (failure.kind == kUnsupported && is_source_literal(detail, runner)) {
    return publish_detail(std::move(failure));
  }
  static const std::map<FailureKind, std::string> messages{
      {kRejected, "the library rejected the data"},
      {kMismatch, "the decoded value does not fit the type"},
      {kUnsupported, "the library cannot represent one of the values"},
      {kAdapter, "the adapter failed"}};
  if (message.empty()) {
    message = messages.at(failure.kind);
  }
  return failure;
}

}  // namespace

Channel::FailureFilter make_failure_filter(const BuiltRow& row) {
  return [private_data = row.private_data, runner = row.spec->runner](Failure failure) {
    return private_data ? keep_detail_private(std::move(failure), *runner)
                        : publish_detail(std::move(failure));
  };
}

}  // namespace serbench
