// The core's end of the protocol: whatever a runner sends ends in a result or a RunnerError.
// The first byte picks the request and says whether the rest has its own length in front.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>

#include "protocol/launch.hpp"
#include "serbench/protocol.hpp"
#include "serbench/wire.hpp"
#include "target.hpp"

namespace serbench {
namespace {

const int reply_file = memfd_create("replies", 0);
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): open does not throw
const int null_file = open("/dev/null", O_RDWR);

void answer_with(std::string_view sent) {
  ensure(ftruncate(reply_file, 0) == 0 && pwrite(reply_file, sent.data(), sent.size(), 0) >= 0);
  lseek(reply_file, 0, SEEK_SET);
}

std::string good_first_frame() {
  return framed(wire::encode(Value::Map{{"protocol", protocol::kVersion},
                                        {"version", "1"},
                                        {"message", ""},
                                        {"fields", ""},
                                        {"stream_mode", ""},
                                        {"writer", ""},
                                        {"reader", ""},
                                        {"options", Value::List()},
                                        {"reuses_buffer", false},
                                        {"reuses_result", false},
                                        {"validates_input", true},
                                        {"borrows_input", false},
                                        {"exceptions", Value::List()},
                                        {"claims", Value::List()}}));
}

void converse(const BuiltRow& row, std::size_t choice, std::string_view sent) {
  using Request = void (*)(Launch&);
  static constexpr std::array<Request, 9> kRequests{
      nullptr,
      [](Launch& launch) { launch.prepare("*", {}); },
      [](Launch& launch) { ensure(launch.encode({}, 1).size() == 1); },
      [](Launch& launch) { ensure(launch.decode({}, Blobs(1)).size() == 1); },
      [](Launch& launch) { ensure(launch.time({}, {}).windows.at(0) >= 0); },
      [](Launch& launch) { ensure(launch.time_each_call({}, 1).at(0) >= 0); },
      [](Launch& launch) {
        const HeapUse use = launch.count_allocations({});
        ensure(use.allocations <= 0x1p63 && use.peak_bytes <= 0x1p63);
      },
      [](Launch& launch) { launch.watch_write([] {}); },
      [](Launch& launch) { launch.watch_read("payload", [] {}); },
  };
  const Request request = kRequests.at(choice % kRequests.size());
  answer_with(request == nullptr ? std::string(sent) : good_first_frame());
  Launch launch(row);
  if (request != nullptr) {
    answer_with(sent);
    request(launch);
  }
}

}  // namespace

// In place of support/process.cpp: a child that has sent all that it will, and has exited.
struct Process::State {};
Process::Process(const Command& /*command*/) {}
Process::~Process() = default;
int Process::output() const { return null_file; }
int Process::requests() const { return null_file; }
int Process::replies() const { return reply_file; }
int Process::stop() { return 0; }
int Process::wait() { return 0; }
ProcessResult run_command(const Command& /*command*/) { return {}; }

}  // namespace serbench

void fuzz(std::string_view input) {
  using namespace serbench;
  if (input.empty()) {
    return;
  }
  const Language language{.command = {"runner"}};
  const Runner runner{.language = &language};
  const RowSpec spec{.runner = &runner};
  const Build build{.runner = &runner};
  const BuiltRow row{.spec = &spec, .build = &build, .limits = {.time = std::chrono::hours(1)}};
  const auto first = static_cast<unsigned char>(input.front());
  input.remove_prefix(1);
  try {
    converse(row, first & 0x0fU, first < 0x80 ? framed(input) : std::string(input));
  } catch (const RunnerError&) {
    return;
  }
}
