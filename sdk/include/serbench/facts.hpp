// What a row declares about itself. Reports show all of it, and the audit checks what it can.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "serbench/value.hpp"

namespace serbench {

enum class MessageKind : std::uint8_t { kStruct, kDom, kGenerated, kInPlace };

// Whether the bytes hold each field's name, or only its place or number.
enum class Fields : std::uint8_t { kNamed, kPositional };

enum class StreamMode : std::uint8_t { kNone, kNative, kTextOnStream, kAdapted };

// A departure from the timing contract.
struct Exception {
  enum class Kind : std::uint8_t {
    kParseOnly,
    kLayoutConversion,
    kInPlaceLayout,
    kBase64Api,
    kEnvelope,
    kOther
  };
  Kind kind = Kind::kOther;
  std::string reason;
};

struct Facts {
  // From the library itself: its version function if it has one, otherwise its macros.
  std::string version;
  // The versions of the row's standard that the library's documentation claims.
  std::vector<std::string> claims;
  // Settings that differ from the library's defaults.
  std::vector<std::string> options;
  // The library functions on the clock.
  std::string writer;
  std::string reader;
  MessageKind message = MessageKind::kStruct;
  Fields fields = Fields::kNamed;
  bool reuses_buffer = false;
  bool reuses_result = false;
  bool borrows_input = false;
  bool validates_input = true;
  StreamMode stream = StreamMode::kNone;
  std::vector<Exception> exceptions;
};

std::string dotted(long major, long minor, long patch);

Value describe(const Facts& facts);

}  // namespace serbench
