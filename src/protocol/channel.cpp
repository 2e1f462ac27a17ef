#include "protocol/channel.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <boost/algorithm/string/trim.hpp>
#include <cstring>
#include <map>

#include "platform/interrupt.hpp"
#include "serbench/protocol.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

using enum FailureKind;

constexpr std::size_t kHeaderBytes = sizeof(std::uint32_t);

std::string encode_frame(const Value& value) {
  std::string frame(kHeaderBytes, '\0');
  wire::Writer(frame).value(value);
  const auto size = static_cast<std::uint32_t>(frame.size() - kHeaderBytes);
  std::memcpy(frame.data(), &size, kHeaderBytes);
  return frame;
}

// Appends what is available. False at the end of the pipe.
bool read_available(int descriptor, std::string& buffer) {
  int available = 0;
  ioctl(descriptor, FIONREAD, &available);
  const std::size_t used = buffer.size();
  const auto read_size = static_cast<std::size_t>(std::max(available, 1));
  ssize_t count = 0;
  buffer.resize_and_overwrite(used + read_size, [&](char* data, std::size_t /*capacity*/) {
    count = read(descriptor, data + used, read_size);
    return used + static_cast<std::size_t>(std::max<ssize_t>(count, 0));
  });
  return count != 0;
}

Process start_process(Command command, RunnerLimits limits) {
  command.memory_limit = limits.memory_bytes;
  command.stop_signal = SIGKILL;
  try {
    return Process(command);
  } catch (const std::system_error& error) {
    throw RunnerError(kCrash, error.what());
  }
}

}  // namespace

Failure make_protocol_failure(std::string problem) {
  return {.kind = kCrash, .diagnostic = {"runner broke the protocol", std::move(problem)}};
}

Channel::Channel(const Command& command, RunnerLimits limits, FailureFilter filter_failure)
    : process_(start_process(command, limits)),
      limits_(limits),
      filter_failure_(std::move(filter_failure)) {}

Value Channel::exchange(const Value& request) {
  const std::string incoming = transfer(request.is<Value::Null>() ? "" : encode_frame(request));
  Value reply;
  std::string error;
  std::string reason;
  try {
    reply = wire::decode(std::string_view(incoming).substr(kHeaderBytes));
    if (reply.find("error") == nullptr) {
      return reply;
    }
    error = reply.at("error").text();
    reason = reply.at("reason").text();
  } catch (const std::exception& malformed) {
    fail(make_protocol_failure(malformed.what()));
  }
  if (error == "memory") {
    fail({kCrash, describe_out_of_memory()});
  }
  static const std::map<std::string, FailureKind> kinds{
      {"rejected", kRejected}, {"mismatch", kMismatch}, {"unsupported", kUnsupported}};
  throw RunnerError(
      filter_failure_({kinds.contains(error) ? kinds.at(error) : kAdapter, {"", reason}}));
}

void Channel::close_requests() {
  // The descriptor stays open, for the process to close.
  dup2(process_.output(), process_.requests());
  pollfd replies{.fd = process_.replies(), .events = POLLIN};
  const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(limits_.time);
  std::string unexpected_reply;
  if (poll(&replies, 1, static_cast<int>(timeout.count())) <= 0 ||
      read_available(process_.replies(), unexpected_reply)) {
    fail({kTimeout, "runner did not exit after EOF on descriptor 3"});
  }
}

void Channel::fail(Failure failure) {
  process_.stop();
  boost::trim(last_output_);
  if (!last_output_.empty()) {
    std::string& detail = failure.diagnostic.private_detail;
    detail += fmt::format("{}last output: {}", detail.empty() ? "" : "; ",
                          last_output_.substr(last_output_.rfind('\n') + 1));
  }
  throw RunnerError(filter_failure_(std::move(failure)));
}

std::string Channel::transfer(std::string_view outgoing) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + limits_.time;
  printed_byte_count_ = 0;
  std::string incoming;
  while (incoming.size() < get_frame_size(incoming)) {
    const auto remaining = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    std::array<pollfd, 4> watched{{
        {.fd = outgoing.empty() ? -1 : process_.requests(), .events = POLLOUT},
        {.fd = output_open_ ? process_.output() : -1, .events = POLLIN},
        {.fd = process_.replies(), .events = POLLIN},
        {.fd = interrupt_descriptor(), .events = POLLIN},
    }};
    if (remaining.count() <= 0) {
      fail(
          {kTimeout, fmt::format("timed out after {:g} s (limits.seconds)", limits_.time.count())});
    }
    poll(watched.data(), watched.size(), static_cast<int>(remaining.count()));
    check_interrupt();
    if (watched[0].revents != 0) {
      const ssize_t count = write(process_.requests(), outgoing.data(), outgoing.size());
      outgoing.remove_prefix(count < 0 ? outgoing.size() : static_cast<std::size_t>(count));
    }
    if (watched[1].revents != 0) {
      drain_output();
    }
    if (watched[2].revents != 0) {
      read_reply(incoming);
    }
  }
  return incoming;
}

void Channel::drain_output() {
  const std::size_t before = last_output_.size();
  output_open_ = read_available(process_.output(), last_output_);
  printed_byte_count_ += last_output_.size() - before;
  constexpr std::size_t kKeptOutputBytes = 300;
  last_output_.erase(0, last_output_.size() - std::min(last_output_.size(), kKeptOutputBytes));
  if (printed_byte_count_ > limits_.output_bytes) {
    last_output_.clear();
    fail({kCrash, fmt::format("runner printed over {} MiB (limits.output_megabytes)",
                              limits_.output_bytes >> 20U)});
  }
}

void Channel::read_reply(std::string& incoming) {
  if (!read_available(process_.replies(), incoming)) {
    drain_output();
    fail(describe_exit());
  }
}

std::size_t Channel::get_frame_size(std::string_view incoming) {
  std::uint32_t size = 0;
  if (incoming.size() >= kHeaderBytes) {
    std::memcpy(&size, incoming.data(), kHeaderBytes);
  }
  if (size > protocol::kMaxFrameBytes) {
    fail({kCrash, fmt::format("runner sent a frame of {} bytes; the limit is {} MiB", size,
                              protocol::kMaxFrameBytes >> 20U)});
  }
  return kHeaderBytes + size;
}

Failure Channel::describe_exit() {
  const int status = process_.stop();
  if (WIFEXITED(status)) {
    return {kCrash, fmt::format("runner exited with code {}", WEXITSTATUS(status))};
  }
  const int signal = WTERMSIG(status);
  return {
      .kind = kCrash,
      .diagnostic = fmt::format("runner was killed by signal {} ({})", signal, strsignal(signal)),
      .signal = signal};
}

std::string Channel::describe_out_of_memory() const {
  if (limits_.memory_bytes == 0) {
    return "ran out of memory (the heap size in the language's flags)";
  }
  return fmt::format("ran out of memory (limits.memory_megabytes is {})",
                     limits_.memory_bytes >> 20U);
}

}  // namespace serbench
