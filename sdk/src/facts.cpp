#include "serbench/facts.hpp"

#include <array>
#include <utility>

#include "serbench/protocol.hpp"

namespace serbench {
namespace {

constexpr std::array kMessageKinds{"struct", "DOM", "generated", "in-place"};
constexpr std::array kFields{"named", "positional"};
constexpr std::array kStreamModes{"", "native", "text_on_stream", "adapted"};
constexpr std::array kExceptions{"parse-only", "layout-conversion", "in-place-layout",
                                 "base64-api", "envelope",          "other"};

Value::List list_of(const std::vector<std::string>& texts) { return {texts.begin(), texts.end()}; }

}  // namespace

std::string dotted(long major, long minor, long patch) {
  return std::to_string(major) + "." + std::to_string(minor) + "." + std::to_string(patch);
}

Value describe(const Facts& facts) {
  Value::List exceptions;
  for (const Exception& exception : facts.exceptions) {
    exceptions.emplace_back(Value::Map{{"kind", kExceptions.at(std::to_underlying(exception.kind))},
                                       {"reason", exception.reason}});
  }
  return Value::Map{
      {"protocol", protocol::kVersion},
      {"version", facts.version},
      {"claims", list_of(facts.claims)},
      {"options", list_of(facts.options)},
      {"writer", facts.writer},
      {"reader", facts.reader},
      {"message", kMessageKinds.at(std::to_underlying(facts.message))},
      {"fields", kFields.at(std::to_underlying(facts.fields))},
      {"reuses_buffer", facts.reuses_buffer},
      {"reuses_result", facts.reuses_result},
      {"borrows_input", facts.borrows_input},
      {"validates_input", facts.validates_input},
      {"stream_mode", kStreamModes.at(std::to_underlying(facts.stream))},
      {"exceptions", std::move(exceptions)},
  };
}

}  // namespace serbench
