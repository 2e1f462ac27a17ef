// Detects a deserialize that leaves the parsing to to-domain, which is not timed.
#include <fmt/format.h>
#include <simdutf.h>

#include <algorithm>
#include <chrono>
#include <numeric>

#include "datasets/random.hpp"
#include "validation/timing_inputs.hpp"

namespace serbench {
namespace {

// Returns a scale at which parsing takes much longer than the overhead of a call.
std::size_t choose_initial_scale(CheckContext& context) {
  constexpr std::size_t kMinScale = 2;
  constexpr std::size_t kMaxScale = 256;
  if (!has_scalable_inputs(context)) {
    return kMinScale;
  }
  const std::size_t target_bytes = context.has_slow_calls ? 2U << 10U : 8U << 10U;
  const std::size_t input_bytes = generate_timing_inputs(context, 1, kMinScale).front().size();
  return std::clamp(kMinScale * target_bytes / input_bytes, kMinScale, kMaxScale);
}

// Returns the nanoseconds of one call on the only loaded input.
double time_call(CheckContext& context, const RouteId& route, Direction direction) {
  const WindowPlan plan{.passes = context.has_slow_calls ? 1UZ : 2UZ, .windows = 2};
  return std::ranges::min(
      context.get_writer().time({.route = route, .direction = direction}, plan).windows);
}

// Loads one new input into the writer launch. Returns its size in the protocol's encoding.
std::size_t load_scaled_input(CheckContext& context, std::size_t scale) {
  const Blobs inputs = generate_timing_inputs(context, 1, scale);
  context.get_writer().prepare(context.pools.writer_pool.root, inputs);
  return inputs.front().size();
}

// Returns the time of the slowest call that handles every field: the write or the end-to-end read.
double time_reference_call(CheckContext& context, const RouteId& route) {
  const RouteId end_to_end{.scope = std::string(kEndToEndScope), .io = route.io};
  const double write_ns = time_call(context, route, Direction::kWrite);
  return route != end_to_end && std::ranges::contains(context.encoded, end_to_end,
                                                      &CheckContext::RoutePayloads::route)
             ? std::max(write_ns, time_call(context, end_to_end, Direction::kRead))
             : write_ns;
}

// Enlarges the input until the read takes a measurable time. Contention can only add time, so it
// cannot fail a valid row.
Fault check_read_time_grows(CheckContext& context, const RouteId& route, std::size_t scale,
                            std::size_t input_bytes) {
  // Visiting this many bytes in this time would be 200 GB/s on one core.
  constexpr std::size_t kLargePayloadBytes = 1U << 20U;
  constexpr double kMinReadNs = 5000;
  constexpr std::size_t kMaxGrowth = 16;
  constexpr std::size_t kMaxInputBytes = 16U << 20U;
  while (true) {
    const double read_ns = time_call(context, route, Direction::kRead);
    const std::size_t payload_bytes = context.get_writer().get_payloads(route, 1).front().size();
    if (read_ns >= kMinReadNs) {
      return {};
    }
    if (payload_bytes >= kLargePayloadBytes) {
      return fmt::format(
          "deserialize does not visit every field: expected at least {} ns for a payload of {} "
          "bytes, got {:.0f} ns",
          kMinReadNs, payload_bytes, read_ns);
    }
    const std::size_t growth = std::min(kMaxGrowth, 2 + (kLargePayloadBytes / (payload_bytes + 1)));
    // `scale` has its own limit, since an input lacks the list if its union holds something else.
    if (!has_scalable_inputs(context) || input_bytes * growth > kMaxInputBytes ||
        scale > kLargePayloadBytes / 4) {
      return {};
    }
    scale *= growth;
    input_bytes = load_scaled_input(context, scale);
  }
}

// Returns copies of the payload with random bytes in place of all but `head` and `tail` bytes. The
// first half have ASCII bytes. So do the rest if `is_text`, because decoding UTF-8 is not parsing.
Blobs make_corrupt_payloads(std::string_view payload, std::size_t head, std::size_t tail,
                            bool is_text) {
  constexpr std::size_t kMaxCount = 32;
  constexpr std::size_t kMaxTotalBytes = 16U << 20U;
  const std::size_t count = std::clamp(kMaxTotalBytes / (payload.size() + 1), 4UZ, kMaxCount);
  Random random(0, payload);
  Blobs corrupt(count, std::string(payload));
  for (std::size_t index = 0; index < count; ++index) {
    const std::uint64_t max_byte = is_text || index < count / 2 ? 0x7f : 0xff;
    std::ranges::generate(std::span(corrupt[index]).first(payload.size() - tail).subspan(head),
                          [&] { return static_cast<char>(random.next_integer(max_byte)); });
  }
  return corrupt;
}

// A parser fails on some corrupt payload. A reader of fixed-layout numbers may accept them all, but
// then so does its to-domain. Only a deferred parse fails in to-domain alone.
bool fails_only_in_to_domain(CheckContext& context, const RouteId& route, const Blobs& corrupt) {
  constexpr std::chrono::duration<double> kTimeout(10);
  Launch& launch = context.get_writer();
  launch.prepare(context.pools.writer_pool.root,
                 std::span(context.pools.writer_pool.inputs).first(1));
  launch.load_payloads(route, corrupt);
  // No result is requested, so to-domain is not called.
  RunRequest request{.operation = {route, Direction::kRead},
                     .order = std::vector<std::int32_t>(corrupt.size()),
                     .windows = {{.to = corrupt.size()}}};
  std::ranges::iota(request.order, 0);
  bool deserialize_accepted = false;
  bool to_domain_accepted = false;
  bool is_usable = true;
  launch.get_channel().set_timeout(std::min(kTimeout, launch.row().limits.time));
  try {
    launch.run(std::move(request));
    deserialize_accepted = true;
    // Only ASCII bytes, because a row may leave the contents of strings unread.
    launch.decode(route, std::span(corrupt).first(corrupt.size() / 3));
    to_domain_accepted = true;
  } catch (const RunnerError& error) {
    is_usable = error.kind() != FailureKind::kCrash && error.kind() != FailureKind::kTimeout;
  }
  launch.get_channel().set_timeout(launch.row().limits.time);
  if (!is_usable) {
    context.discard_writer();
  }
  return deserialize_accepted && !to_domain_accepted;
}

Fault check_corrupt_payloads(CheckContext& context, const RouteId& route,
                             std::string_view payload) {
  // Such a reader returns a string's offset unchecked, and to-domain is the first to follow it.
  if (context.facts.message == "in-place" && !context.facts.validates_input) {
    return {};
  }
  const bool is_text = simdutf::validate_utf8(payload.data(), payload.size());
  const std::size_t half = payload.size() / 2;
  // Some formats accept most random bytes and others most prefixes, but no parser accepts both.
  Blobs truncated = make_corrupt_payloads(payload.substr(0, std::min(64UZ, half)), 0, 0, is_text);
  truncated.emplace_back(payload.substr(0, half));
  truncated.emplace_back(payload.substr(0, payload.size() - 1));
  // The second set passes a test of the header, the last bytes or the size. It needs many fields,
  // because random bytes within one key would also fail only in to-domain.
  constexpr std::size_t kHeadBytes = 8;
  constexpr std::size_t kTailBytes = 4;
  if (fails_only_in_to_domain(context, route, truncated) ||
      (has_scalable_inputs(context) && half > kHeadBytes &&
       fails_only_in_to_domain(context, route,
                               make_corrupt_payloads(payload, kHeadBytes, kTailBytes, is_text)))) {
    return "deserialize leaves the parsing to to-domain: it accepted corrupt payloads, on "
           "which to-domain then failed";
  }
  return {};
}

Verdict check_route(CheckContext& context, const RouteId& route) {
  // A faster read is not a breach, since in-place readers have one, but it needs further tests.
  constexpr double kMaxReferenceRatio = 3;
  const std::size_t scale = choose_initial_scale(context);
  const std::size_t input_bytes = load_scaled_input(context, scale);
  const double read_ns = time_call(context, route, Direction::kRead);
  const double reference_ns = time_reference_call(context, route);
  const std::string times =
      fmt::format("a read took {:.0f} ns, and the write or the end-to-end read {:.0f} ns", read_ns,
                  reference_ns);
  if (read_ns * kMaxReferenceRatio >= reference_ns) {
    return make_passed(times);
  }
  const std::string payload = context.get_writer().get_payloads(route, 1).front();
  Fault fault = check_read_time_grows(context, route, scale, input_bytes);
  if (!fault) {
    fault = check_corrupt_payloads(context, route, payload);
  }
  return fault ? make_failed(append_message(*fault, "; " + times))
               : make_passed(times + "; large and corrupt payloads showed no deferred work");
}

}  // namespace

Verdict check_deferred_parsing(CheckContext& context) {
  const BuiltRow& row = context.audit.row;
  if (!row.type->part.is_whole() || row.spec->storage != Storage::kMemory) {
    return make_not_applicable("the row reads a file, or only a part of the payload");
  }
  return context.check_each_route(
      [&](const RouteId& route) { return check_route(context, route); });
}

}  // namespace serbench
