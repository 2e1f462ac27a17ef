#include <gtest/gtest.h>

#include <fstream>

#include "protocol/launch.hpp"
#include "serbench/protocol.hpp"
#include "serbench/wire.hpp"

namespace serbench::test {
namespace {

void write_frame(const fs::path& file, const Value& frame) {
  const std::string content = wire::encode(frame);
  const auto size = static_cast<std::uint32_t>(content.size());
  std::ofstream(file) << Bytes(&size, sizeof size).text() << content;
}

// Returns the failure, if any, of a runner that has these facts and this reply to a `run` request
// that counts allocations.
std::optional<Failure> find_failure(const Value::Map& changed_facts, const Value::Map& reply) {
  Value::Map facts{{"protocol", protocol::kVersion},
                   {"version", "1"},
                   {"writer", ""},
                   {"reader", ""},
                   {"message", ""},
                   {"fields", ""},
                   {"stream_mode", ""},
                   {"reuses_buffer", false},
                   {"reuses_result", false},
                   {"borrows_input", false},
                   {"validates_input", true},
                   {"exceptions", Value::List()},
                   {"options", Value::List()},
                   {"claims", Value::List()}};
  for (auto& [key, fact] : facts) {
    const Value changed = changed_facts;
    fact = changed.find(key.text()) == nullptr ? fact : changed.at(key.text());
  }
  const Scratch scratch;
  write_frame(scratch.directory() / "facts", facts);
  write_frame(scratch.directory() / "reply", reply);
  const Language language{
      .command = {"/bin/sh", "-c", "cat facts >&4; head -c 1 <&3 >request; cat reply >&4"}};
  const Runner runner{.language = &language};
  const RowSpec spec{.runner = &runner};
  const Build build{.runner = &runner, .directory = scratch.directory()};
  try {
    Launch({.spec = &spec, .build = &build, .limits = {.time = std::chrono::minutes(5)}})
        .count_allocations({});
    return {};
  } catch (const RunnerError& error) {
    return error.failure();
  }
}

// For the untimed pass and one counted call.
Value::Map make_reply(std::int64_t allocations, std::int64_t peak_bytes) {
  const auto pack = [](std::int64_t value) { return Numbers(std::vector<std::int64_t>{0, value}); };
  return {{"times", pack(1)},
          {"results", Value::List()},
          {"allocations", pack(allocations)},
          {"peak_bytes", pack(peak_bytes)}};
}

void expect_failure_at_key(const std::optional<Failure>& failure, const std::string& key) {
  const Failure actual = failure.value_or(Failure{.kind = FailureKind::kUnsupported});
  EXPECT_EQ(actual.kind, FailureKind::kCrash);
  EXPECT_TRUE(actual.diagnostic.message.contains(key)) << actual.diagnostic.message;
}

TEST(Replies, AFactOfTheWrongTypeFailsTheRow) {
  expect_failure_at_key(find_failure({{"validates_input", "no"}}, make_reply(1, 8)),
                        "'validates_input'");
  expect_failure_at_key(find_failure({{"claims", Value::List{1}}}, make_reply(1, 8)), "'claims'");
  const Value exception = Value::Map{{"kind", 1}, {"reason", "why"}};
  expect_failure_at_key(find_failure({{"exceptions", Value::List{exception}}}, make_reply(1, 8)),
                        "'kind'");
}

TEST(Replies, AnotherProtocolVersionFailsTheRow) {
  expect_failure_at_key(find_failure({{"protocol", 1}}, make_reply(1, 8)), "CHANGELOG.md");
}

TEST(Replies, HeapUseIsNotNegative) {
  EXPECT_FALSE(find_failure({}, make_reply(0, 0)));
  expect_failure_at_key(find_failure({}, make_reply(-1, 8)), "'allocations'");
  expect_failure_at_key(find_failure({}, make_reply(1, -8)), "'peak_bytes'");
}

}  // namespace
}  // namespace serbench::test
