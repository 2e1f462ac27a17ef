#include "protocol/runner_client.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "serbench/protocol.hpp"

namespace serbench {
namespace {

template <class T>
const T& get_member(const Value& map, const char* key, const char* type_name) {
  const Value* member = map.find(key);
  if (member == nullptr || !member->is<T>()) {
    throw std::runtime_error(fmt::format("expected {} for key '{}'", type_name, key));
  }
  return member->as<T>();
}

const std::string& get_string(const Value& map, const char* key) {
  return get_member<std::string>(map, key, "a string");
}

std::vector<std::string> get_strings(const Value& map, const char* key) {
  std::vector<std::string> strings;
  for (const Value& item : get_member<Value::List>(map, key, "a list")) {
    if (!item.is<std::string>()) {
      throw std::runtime_error(fmt::format("expected a list of strings for key '{}'", key));
    }
    strings.push_back(item.text());
  }
  return strings;
}

RowFacts parse_facts(const Value& frame) {
  if (const auto version = get_member<std::int64_t>(frame, "protocol", "an integer");
      version != protocol::kVersion) {
    throw std::runtime_error(fmt::format("expected protocol version {}, got {}; see CHANGELOG.md",
                                         protocol::kVersion, version));
  }
  const auto get_flag = [&](const char* key) { return get_member<bool>(frame, key, "a boolean"); };
  RowFacts facts{.version = get_string(frame, "version"),
                 .claims = get_strings(frame, "claims"),
                 .options = get_strings(frame, "options"),
                 .writer = get_string(frame, "writer"),
                 .reader = get_string(frame, "reader"),
                 .message = get_string(frame, "message"),
                 .fields = get_string(frame, "fields"),
                 .stream_mode = get_string(frame, "stream_mode"),
                 .reuses_buffer = get_flag("reuses_buffer"),
                 .reuses_result = get_flag("reuses_result"),
                 .borrows_input = get_flag("borrows_input"),
                 .validates_input = get_flag("validates_input")};
  for (const Value& exception : get_member<Value::List>(frame, "exceptions", "a list")) {
    facts.exceptions.push_back(
        {.kind = get_string(exception, "kind"), .reason = get_string(exception, "reason")});
  }
  return facts;
}

std::vector<RouteId> parse_routes(const Value& reply) {
  const std::vector<std::string> names = get_strings(reply, "operations");
  std::vector<RouteId> routes;
  for (const std::string_view scope : {kLibraryScope, kEndToEndScope}) {
    for (const std::string_view io : {kBytesIo, kStreamIo}) {
      const RouteId route{.scope = std::string(scope), .io = std::string(io)};
      if (std::ranges::all_of(kDirections, [&](Direction direction) {
            return std::ranges::contains(names, OperationId{route, direction}.get_name());
          })) {
        routes.push_back(route);
      }
    }
  }
  if (!std::ranges::contains(routes, RouteId())) {
    throw std::runtime_error("expected the operations library/bytes/write and library/bytes/read");
  }
  return routes;
}

void require_count(const char* key, std::size_t expected, std::size_t actual) {
  if (actual != expected) {
    throw std::runtime_error(fmt::format("expected {} {}, got {}", expected, key, actual));
  }
}

std::vector<std::int64_t> get_counters(const Value& reply, const char* key, std::size_t count) {
  const auto* values =
      std::get_if<std::vector<std::int64_t>>(&get_member<Numbers>(reply, key, "packed numbers"));
  if (values == nullptr || std::ranges::any_of(*values, [](auto value) { return value < 0; })) {
    throw std::runtime_error(fmt::format("expected i64 values of 0 or more for key '{}'", key));
  }
  require_count(key, count, values->size());
  return *values;
}

RunReply parse_run_reply(const Value& reply, const RunRequest& request) {
  const std::size_t window_count = request.windows.size();
  RunReply parsed{.times_ns = get_counters(reply, "times", window_count)};
  for (const Value& result : get_member<Value::List>(reply, "results", "a list")) {
    parsed.results.push_back(result.as<Value::Blob>().data);
  }
  require_count("results", request.result_count, parsed.results.size());
  if (request.count_allocations) {
    parsed.allocations = get_counters(reply, "allocations", window_count);
    parsed.peak_bytes = get_counters(reply, "peak_bytes", window_count);
  }
  return parsed;
}

Value make_load_request(Value::Map request, const char* key, std::span<const std::string> inputs) {
  Value::List blobs;
  blobs.reserve(inputs.size());
  for (const std::string& input : inputs) {
    blobs.emplace_back(Value::Blob{input});
  }
  request.emplace_back("op", "load");
  request.emplace_back(key, std::move(blobs));
  return request;
}

Value make_run_request(const RunRequest& request, bool pause) {
  std::vector<std::int32_t> windows;
  for (const TimingWindow& window : request.windows) {
    for (const std::size_t number : {window.from, window.to, window.passes}) {
      windows.push_back(static_cast<std::int32_t>(number));
    }
  }
  return Value::Map{{"op", "run"},
                    {"operation", request.operation.get_name()},
                    {"order", Numbers(request.order)},
                    {"windows", Numbers(std::move(windows))},
                    {"results_from", request.windows.size() - request.result_count},
                    {"overwrite", request.overwrite},
                    {"count_allocations", request.count_allocations},
                    {"pause", pause}};
}

}  // namespace

template <class Parse>
auto RunnerClient::parse_reply(const Value& reply, Parse parse) {
  try {
    return parse(reply);
  } catch (const std::exception& error) {
    channel_.fail(make_protocol_failure(error.what()));
  }
}

RunnerClient::RunnerClient(const Command& command, RunnerLimits limits,
                           Channel::FailureFilter filter)
    : channel_(command, limits, std::move(filter)),
      facts_(parse_reply(channel_.exchange({}), parse_facts)) {}

std::vector<RouteId> RunnerClient::bind(const BindRequest& request) {
  return parse_reply(channel_.exchange(Value::Map{{"op", "bind"},
                                                  {"type", request.type},
                                                  {"schema", request.schema},
                                                  {"whole", request.whole}}),
                     parse_routes);
}

std::optional<std::vector<RouteId>> RunnerClient::load_instances(
    std::span<const std::string> instances) {
  const Value reply = channel_.exchange(make_load_request({}, "instances", instances));
  if (reply.find("operations") == nullptr) {
    return std::nullopt;
  }
  return parse_reply(reply, parse_routes);
}

void RunnerClient::load_payloads(const RouteId& route, std::span<const std::string> payloads) {
  const std::string name = OperationId{route, Direction::kRead}.get_name();
  channel_.exchange(make_load_request({{"operation", name}}, "payloads", payloads));
}

RunReply RunnerClient::run(const RunRequest& request, const PauseHandler& on_pause) {
  Value reply = channel_.exchange(make_run_request(request, static_cast<bool>(on_pause)));
  while (on_pause && reply.find("paused") != nullptr) {
    reply = channel_.exchange(Value::Map{{"piece", Value::blob(bytes(on_pause()))}});
  }
  return parse_reply(reply, [&](const Value& last) { return parse_run_reply(last, request); });
}

}  // namespace serbench
