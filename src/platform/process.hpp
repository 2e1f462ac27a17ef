#pragma once

#include <csignal>
#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace serbench {

struct Command {
  // The first is a path, or a name to look up in PATH.
  std::vector<std::string> arguments;
  fs::path directory = ".";
  // Added to ours.
  std::map<std::string, std::string> environment;
  // In bytes; 0 for none.
  std::size_t memory_limit = 0;
  // Sent to the child's process group when it is dropped, and to the child if we die.
  int stop_signal = SIGTERM;
};

// A child with a pipe for all that it prints, and the two pipes of the protocol.
class Process {
 public:
  // Throws std::system_error if it cannot start.
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  int pid() const;

  // Our ends, none of which blocks.
  int output() const;
  int requests() const;
  int replies() const;

  // Stops the child if it still runs, and gives its wait status.
  int stop();
  int wait();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct ProcessResult {
  bool ok = false;
  std::string output;
};

ProcessResult run_command(const Command& command);

}  // namespace serbench
