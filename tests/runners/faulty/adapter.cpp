// Rows that fail. One adapter serves them all, and acts on the name that it was started with.
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <serbench/protocol.hpp>

#include "honest.hpp"

namespace {

std::string_view row_name;

void send_frame(std::uint32_t size, std::string_view content) {
  std::string frame(reinterpret_cast<const char*>(&size), sizeof size);
  frame += content;
  if (write(serbench::protocol::kReplyDescriptor, frame.data(), frame.size()) < 0) {
    std::abort();
  }
}

// Whether the file that the test names holds a line of this row for repetition 2.
bool was_timed_thrice() {
  const char* file = std::getenv("SAMPLES_FILE");
  std::ifstream samples(file == nullptr ? "" : file);
  int lines = 0;
  for (std::string line; std::getline(samples, line);) {
    lines += static_cast<int>(line.contains(row_name) && line.contains(",library,"));
  }
  return lines >= 3;
}

// With a child, as a library's helper process would be. Both leave their ids for the test.
[[noreturn]] void hang() {
  const pid_t child = fork();
  if (const char* file = std::getenv("PIDS_FILE"); file != nullptr && child != 0) {
    std::ofstream(file, std::ios::app) << getpid() << ' ' << child << '\n';
  }
  while (true) {
    pause();
  }
}

[[noreturn]] void flood() {
  while (true) {
    std::puts("a library that logs every step it takes, and takes a great many");
  }
}

[[noreturn]] void hoard() {
  std::vector<std::string> kept;
  while (true) {
    kept.emplace_back(std::size_t{1} << 20U, 'x');
  }
}

void fail_in_prepare() {
  if (row_name == "crashes-in-prepare" || (row_name == "crashes-late" && was_timed_thrice())) {
    std::fputs("last words\n", stderr);
    std::raise(SIGSEGV);
  } else if (row_name == "chatty") {
    std::puts("libraries print to standard output");
    std::fflush(stdout);
  }
}

void fail_in_serialize() {
  if (row_name == "exits") {
    std::_Exit(7);
  } else if (row_name == "throws") {
    throw std::logic_error("the encoder is on strike");
  } else if (row_name == "hangs") {
    hang();
  } else if (row_name == "floods") {
    flood();
  } else if (row_name == "hoards") {
    hoard();
  } else if (row_name == "sends-garbage") {
    send_frame(3, "???");
    pause();
  } else if (row_name == "sends-a-huge-frame") {
    send_frame(0xfffffff0U, "");
    pause();
  }
}

template <class T>
struct Faulty : fixture::Honest<T> {
  Faulty() { fail_in_prepare(); }

  std::string serialize(const T& message) {
    fail_in_serialize();
    return fixture::encode(message);
  }
};

}  // namespace

int main(int argc, char** argv) {
  row_name = argc > 1 ? argv[1] : "";
  if (row_name == "crashes-at-start") {
    std::abort();
  }
  if (row_name == "speaks-another-version") {
    const std::string hello = serbench::wire::encode(serbench::Value::Map{{"protocol", 999}});
    send_frame(static_cast<std::uint32_t>(hello.size()), hello);
    pause();
  }
  const std::string name(row_name == "not-in-the-adapter" ? "another" : row_name);
  const serbench::Facts facts{.version = name.starts_with('=') ? "@1,\"2\"\n" : "1"};
  return serbench::serve(argc, argv, {serbench::row<Faulty>(name, facts)});
}
