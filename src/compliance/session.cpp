#include "compliance/session.hpp"

#include <algorithm>

#include "compliance/proto_cases.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

Value make_bind_schema(const Case& test_case, const std::string& version) {
  Value::Map schema = test_case.schema;
  schema.emplace_back("version", version);
  return schema;
}

// Returns nothing unless the row exchanges values as protobuf messages.
std::optional<ProtoCase> make_proto_case(const BuiltRow& row, const Case& test_case) {
  if (row.build->case_schemas == nullptr) {
    return {};
  }
  return ProtoCase(*row.build->case_schemas, test_case);
}

}  // namespace

std::string CaseResponse::format_error() const {
  constexpr std::size_t kMaxLength = 300;
  std::string text = reason.substr(0, kMaxLength);
  std::ranges::replace(text, '\n', ' ');
  return refused() ? "rejected: " + text : text;
}

Launch& Session::get_launch() {
  if (!launch_) {
    facts_ = launch_.emplace(row_).facts();
  }
  return *launch_;
}

const RowFacts& Session::facts() { return facts_ ? *facts_ : get_launch().facts(); }

bool Session::claims(std::string_view version) {
  return std::ranges::contains(facts().claims, version);
}

CaseResponse Session::send_request(const std::function<std::string(Launch&)>& request) {
  // A row that hangs on everything would otherwise hold the run up for hours.
  constexpr int kMaxFullTimeouts = 3;
  constexpr double kTimeoutDivisor = 50;
  const bool is_shortened = consecutive_timeouts_ >= kMaxFullTimeouts;
  CaseResponse response;
  try {
    get_launch().get_channel().set_timeout(is_shortened ? timeout_ / kTimeoutDivisor : timeout_);
    response.content = request(get_launch());
  } catch (const RunnerError& error) {
    response = {.error = error.kind(), .reason = error.what()};
  }
  const bool timed_out = response.error == FailureKind::kTimeout;
  consecutive_timeouts_ = timed_out ? consecutive_timeouts_ + 1 : 0;
  if (timed_out || response.error == FailureKind::kCrash) {
    launch_.reset();
  }
  return response;
}

CaseResponse Session::read(const Case& test_case, const std::string& version,
                           const std::string& payload) {
  bool prepared = false;
  std::optional<ProtoCase> proto_case;
  CaseResponse response = send_request([&](Launch& launch) {
    proto_case = make_proto_case(row_, test_case);
    if (proto_case && version != "proto3-json") {
      proto_case->check_payload(spec(), payload);
    }
    launch.prepare(kUntypedRoot, {}, make_bind_schema(test_case, version));
    prepared = true;
    const std::string result = launch.decode({}, {&payload, 1}).front();
    return proto_case ? proto_case->decode_result(result) : result;
  });
  response.one_number_type = !proto_case && spec().runner->language->one_number_type;
  // A library that refuses the schema has not seen the input, so it has not rejected it.
  if (!prepared && response.refused() && test_case.expect == Expect::kReject) {
    response = {.error = FailureKind::kUnsupported,
                .reason = "the library rejects the case's schema: " + response.reason};
  }
  return response;
}

CaseResponse Session::write(const Case& test_case, const std::string& version) {
  return send_request([&](Launch& launch) {
    const std::optional<ProtoCase> proto_case = make_proto_case(row_, test_case);
    const std::string instance = proto_case
                                     ? proto_case->encode_instance(spec(), *test_case.decoded)
                                     : wire::encode(*test_case.decoded);
    launch.prepare(kUntypedRoot, {&instance, 1}, make_bind_schema(test_case, version));
    return launch.encode({}, 1).front();
  });
}

bool supports_version(const RowSpec& row, std::string_view version) {
  return row.versions.empty() || std::ranges::contains(row.versions, version);
}

}  // namespace serbench
