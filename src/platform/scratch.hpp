#pragma once

#include <string>

#include "platform/process.hpp"

namespace serbench {

// A new directory, on tmpfs where there is one. A child of its own removes it, when this is
// destroyed or when serbench is killed.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const fs::path& directory() const { return directory_; }

  // As `stat -f` names it.
  static std::string file_system();

 private:
  fs::path directory_;
  Process remover_;
};

}  // namespace serbench
