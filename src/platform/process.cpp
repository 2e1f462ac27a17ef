#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/process/v2/environment.hpp>
#include <boost/process/v2/posix/bind_fd.hpp>
#include <boost/process/v2/posix/vfork_launcher.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/start_dir.hpp>
#include <optional>
#include <span>
#include <system_error>

#include "platform/interrupt.hpp"
#include "serbench/protocol.hpp"

namespace serbench {
namespace {

namespace bp = boost::process::v2;

class Pipe {
 public:
  enum End : std::uint8_t { kRead, kWrite };

  explicit Pipe(End ours) : ours_(ours) {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) {
      throw std::system_error(errno, std::generic_category(), "pipe");
    }
    // Clear of the descriptors that the child's ends are about to become.
    const int moved = fcntl(theirs(), F_DUPFD_CLOEXEC, protocol::kReplyDescriptor + 1);
    close(std::exchange(ends_.at(1 - ours_), moved));
    constexpr int kCapacity = 1 << 20;
    fcntl(this->ours(), F_SETPIPE_SZ, kCapacity);
    fcntl(this->ours(), F_SETFL, O_NONBLOCK);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(ours());
    close_theirs();
  }

  int ours() const { return ends_.at(ours_); }
  int theirs() const { return ends_.at(1 - ours_); }

  void close_theirs() {
    if (theirs() >= 0) {
      close(std::exchange(ends_.at(1 - ours_), -1));
    }
  }

 private:
  std::array<int, 2> ends_{};
  End ours_;
};

struct ChildSetup {
  const Command* command;

  bp::error_code on_exec_setup(bp::posix::default_launcher& /*launcher*/,
                               const bp::filesystem::path& /*program*/,
                               const char* const* /*arguments*/) const {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, command->stop_signal);
    const rlimit no_core{.rlim_cur = 0, .rlim_max = 0};
    setrlimit(RLIMIT_CORE, &no_core);
    return {};
  }
};

std::vector<std::string> list_environment(const Command& command) {
  std::vector<std::string> variables;
  variables.reserve(command.environment.size());
  for (const auto& [name, value] : command.environment) {
    variables.push_back(std::string(name).append("=").append(value));
  }
  for (const auto& variable : bp::environment::current()) {
    if (!command.environment.contains(variable.key().string())) {
      variables.push_back(variable.string());
    }
  }
  return variables;
}

}  // namespace

struct Process::State {
  Pipe output{Pipe::kRead};
  Pipe requests{Pipe::kWrite};
  Pipe replies{Pipe::kRead};
  boost::asio::io_context context;
  bp::process child{context};
  int stop_signal = SIGTERM;
  std::optional<int> status;
};

Process::Process(const Command& command) : state_(std::make_unique<State>()) {
  using bp::posix::bind_fd;
  const std::string& name = command.arguments.at(0);
  bp::error_code error;
  state_->stop_signal = command.stop_signal;
  state_->child = bp::posix::vfork_launcher()(
      state_->context.get_executor(), error,
      name.contains('/') ? bp::filesystem::path(name) : bp::environment::find_executable(name),
      std::span(command.arguments).subspan(1), bp::process_start_dir(command.directory.string()),
      bp::process_environment(list_environment(command)), bind_fd(STDIN_FILENO, nullptr),
      bind_fd(STDOUT_FILENO, state_->output.theirs()),
      bind_fd(STDERR_FILENO, state_->output.theirs()),
      bind_fd(protocol::kRequestDescriptor, state_->requests.theirs()),
      bind_fd(protocol::kReplyDescriptor, state_->replies.theirs()), ChildSetup{&command});
  if (error) {
    throw std::system_error(error.value(), std::generic_category(), "cannot start " + name);
  }
  // Not before exec: until then the child allocates from our memory, which the limit would count.
  if (command.memory_limit != 0) {
    const rlimit limit{.rlim_cur = command.memory_limit, .rlim_max = command.memory_limit};
    prlimit(pid(), RLIMIT_DATA, &limit, nullptr);
  }
  for (Pipe* pipe : {&state_->output, &state_->requests, &state_->replies}) {
    pipe->close_theirs();
  }
}

Process::~Process() { stop(); }

int Process::pid() const { return state_->child.id(); }
int Process::output() const { return state_->output.ours(); }
int Process::requests() const { return state_->requests.ours(); }
int Process::replies() const { return state_->replies.ours(); }

int Process::stop() {
  if (!state_->status) {
    kill(-pid(), state_->stop_signal);
  }
  return wait();
}

int Process::wait() {
  if (!state_->status) {
    bp::error_code ignored;
    state_->child.wait(ignored);
    state_->status = state_->child.native_exit_code();
  }
  return *state_->status;
}

ProcessResult run_command(const Command& command) {
  ProcessResult result;
  try {
    Process process(command);
    std::array<char, PIPE_BUF> chunk{};
    for (ssize_t count = -1; count != 0;) {
      std::array<pollfd, 2> watched{{{.fd = process.output(), .events = POLLIN},
                                     {.fd = interrupt_descriptor(), .events = POLLIN}}};
      poll(watched.data(), watched.size(), -1);
      check_interrupt();
      count = read(process.output(), chunk.data(), chunk.size());
      result.output.append(chunk.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    result.ok = process.wait() == 0;
  } catch (const std::system_error& error) {
    result.output = error.what();
  }
  return result;
}

}  // namespace serbench
