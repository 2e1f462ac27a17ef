#include "serbench/errors.hpp"

#include <string>

namespace serbench {

void reject(std::string_view reason) { throw Rejected(std::string(reason)); }

void unsupported(std::string_view reason) { throw Unsupported(std::string(reason)); }

void mismatch(std::string_view what, std::string_view name) {
  throw Mismatch("the decoded data has " + std::string(what) + " " + std::string(name));
}

}  // namespace serbench
