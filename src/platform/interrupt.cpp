#include "platform/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

#include "support/error.hpp"

namespace serbench {
namespace {

std::atomic<bool> interrupted = false;

void on_signal(int /*signal*/) {
  interrupted = true;
  eventfd_write(interrupt_descriptor(), 1);
}

}  // namespace

void catch_interrupts() {
  interrupt_descriptor();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup a hang-up stays ignored.
    if (std::signal(signal, on_signal) == SIG_IGN && signal == SIGHUP) {
      std::signal(signal, SIG_IGN);
    }
  }
  // A runner that has died shows as an error from write.
  std::signal(SIGPIPE, SIG_IGN);
  // So does a limit on the size of files.
  std::signal(SIGXFSZ, SIG_IGN);
}

void check_interrupt() {
  if (interrupted) {
    throw Interrupted();
  }
}

int interrupt_descriptor() {
  static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  return descriptor;
}

}  // namespace serbench
