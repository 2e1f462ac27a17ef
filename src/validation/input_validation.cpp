#include "validation/input_validation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <chrono>
#include <memory>
#include <ranges>
#include <set>

#include "serbench/wire.hpp"

namespace serbench {
namespace {

// The marker is a substring that can be found in a payload. Only its two middle bytes are replaced,
// so that every length and offset stays valid. It follows 8 bytes of padding, because Cap'n Proto's
// packed encoding inserts a count after a string's first word.
constexpr std::string_view kMarkerPadding = "wpdlrtcf";
constexpr std::string_view kMarkerPrefix = "qzj";
constexpr std::string_view kMarkerSuffix = "xkv";
// The second is for writers that escape non-ASCII characters.
constexpr std::array<std::string_view, 2> kMarkerMiddles{"\xC3\xA9", "ee"};
constexpr std::string_view kValidMiddle = "\xC3\xA8";
// A missing continuation byte, and an overlong encoding.
constexpr std::array<std::string_view, 2> kInvalidMiddles{"\xC3\x28", "\xC0\xAF"};
constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";

std::string make_marker(std::string_view middle) {
  return fmt::format("{}{}{}", kMarkerPrefix, middle, kMarkerSuffix);
}

void collect_enum_symbols(const Type& type, std::set<std::string>& symbols) {
  symbols.insert_range(type.symbols);
  for (const Member& member : type.members) {
    collect_enum_symbols(member.type, symbols);
  }
}

// Replaces the first string that is neither a key nor an enum symbol. False if there is none.
bool insert_marker(Value& value, const std::string& marker, const std::set<std::string>& symbols) {
  const auto insert = [&](Value& child) { return insert_marker(child, marker, symbols); };
  if (value.is<std::string>() && !symbols.contains(value.text())) {
    value = fmt::format("{}{}", kMarkerPadding, marker);
    return true;
  }
  if (value.is<Value::List>()) {
    return std::ranges::any_of(value.as<Value::List>(), insert);
  }
  if (value.is<Value::Tagged>()) {
    return std::ranges::any_of(value.as<Value::Tagged>().content, insert);
  }
  return value.is<Value::Map>() &&
         std::ranges::any_of(value.as<Value::Map>() | std::views::values, insert);
}

std::optional<std::string> make_marked_instance(const Type& root, const Pool& pool,
                                                const std::string& marker) {
  std::set<std::string> symbols;
  collect_enum_symbols(root, symbols);
  for (const std::string& input : pool.inputs) {
    if (Value value = wire::decode(input); insert_marker(value, marker, symbols)) {
      return wire::encode(value);
    }
  }
  return {};
}

struct DecodeResult {
  // Wire-encoded, or empty if the runner gave an error.
  std::string value;
  std::optional<FailureKind> error;
};

// One bytes route of a runner, with one instance prepared.
struct RouteSample {
  RouteId route;
  std::string payload;
  std::string value;
};

// Sends corrupt payloads to a runner, and restarts it when one has left it unusable.
class DecodeProbe {
 public:
  DecodeProbe(const BuiltRow& row, std::string root) : row_(&row), root_(std::move(root)) {}

  // Returns a sample for each scope. Throws RunnerError.
  std::vector<RouteSample> prepare_instance(std::string instance) {
    instance_ = std::move(instance);
    std::vector<RouteSample> samples;
    for (const RouteId& route : prepare_runner()) {
      if (!route.is_stream()) {
        const Blobs payloads = launch_->encode(route, 1);
        samples.push_back({.route = route,
                           .payload = payloads.front(),
                           .value = launch_->decode(route, payloads).front()});
      }
    }
    return samples;
  }

  // Throws RunnerError only if a new process cannot decode the valid payload.
  DecodeResult decode_payload(const RouteSample& sample, const std::string& payload) {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    constexpr Seconds kMinTimeout(2);
    constexpr double kMaxSlowdown = 20;
    const auto start = Clock::now();
    // An earlier error may have left state in the library that would fail any payload.
    if (!decodes_valid_payload(sample)) {
      launch_.reset();
      prepare_runner();
      launch_->decode(sample.route, {&sample.payload, 1});
    }
    const Seconds timeout = std::max(kMinTimeout, kMaxSlowdown * Seconds(Clock::now() - start));
    launch_->get_channel().set_timeout(std::min(timeout, row_->limits.time));
    DecodeResult result;
    try {
      result.value = launch_->decode(sample.route, {&payload, 1}).front();
    } catch (const RunnerError& error) {
      result.error = error.kind();
    }
    launch_->get_channel().set_timeout(row_->limits.time);
    if (result.error == FailureKind::kCrash || result.error == FailureKind::kTimeout) {
      launch_.reset();
    }
    return result;
  }

 private:
  std::vector<RouteId> prepare_runner() {
    if (!launch_) {
      launch_ = std::make_unique<Launch>(*row_);
    }
    return launch_->prepare(root_, {&instance_, 1});
  }

  bool decodes_valid_payload(const RouteSample& sample) {
    if (!launch_) {
      prepare_runner();
    }
    try {
      launch_->decode(sample.route, {&sample.payload, 1});
      return true;
    } catch (const RunnerError&) {
      return false;
    }
  }

  const BuiltRow* row_;
  std::string root_;
  std::string instance_;
  std::unique_ptr<Launch> launch_;
};

DecodeResult decode_with_middle(DecodeProbe& probe, const RouteSample& sample,
                                const std::string& marker, std::string_view middle) {
  return probe.decode_payload(sample,
                              boost::replace_all_copy(sample.payload, marker, make_marker(middle)));
}

// The control: without it, a checksum or another text encoding would pass for validation.
bool reads_marker_as_utf8(DecodeProbe& probe, const RouteSample& sample,
                          const std::string& marker) {
  return sample.payload.contains(marker) && decode_with_middle(probe, sample, marker, kValidMiddle)
                                                .value.contains(make_marker(kValidMiddle));
}

bool detects_invalid_utf8(DecodeProbe& probe, const RouteSample& sample,
                          const std::string& marker) {
  const std::string replaced = fmt::format("{}{}", kMarkerPrefix, kReplacementCharacter);
  return std::ranges::all_of(kInvalidMiddles, [&](std::string_view middle) {
    const DecodeResult result = decode_with_middle(probe, sample, marker, middle);
    // kUnsupported: the library takes only text, and the timed decoding to text has failed.
    return result.error == FailureKind::kRejected || result.error == FailureKind::kUnsupported ||
           result.value.contains(replaced);
  });
}

// kMismatch is not a rejection: the library gave a result, which the SDK found incomplete.
bool rejects_truncation_in_marker(DecodeProbe& probe, const RouteSample& sample,
                                  const std::string& marker) {
  const std::size_t size = sample.payload.find(marker) + (kMarkerPrefix.size() / 2);
  return probe.decode_payload(sample, sample.payload.substr(0, size)).error ==
         FailureKind::kRejected;
}

// The last byte is cut first: half of a Protocol Buffers message may be a valid message. Returns
// nothing if the cuts remove only padding or bytes that the type does not read.
std::optional<bool> rejects_truncation_at_end(DecodeProbe& probe, const RouteSample& sample) {
  if (sample.payload.size() < 2) {
    return {};
  }
  for (const std::size_t size : {sample.payload.size() - 1, sample.payload.size() / 2}) {
    const DecodeResult result = probe.decode_payload(sample, sample.payload.substr(0, size));
    if (result.value != sample.value) {
      return result.error == FailureKind::kRejected;
    }
  }
  return {};
}

// Sets both facts, unless no payload holds the marker as UTF-8.
void measure_with_marker(DecodeProbe& probe, const Type& root, const Pool& pool,
                         InputValidation& facts) {
  for (const std::string_view middle : kMarkerMiddles) {
    const std::string marker = make_marker(middle);
    const std::optional<std::string> instance = make_marked_instance(root, pool, marker);
    if (!instance) {
      return;
    }
    const std::vector<RouteSample> samples = probe.prepare_instance(*instance);
    const auto holds_in_every_scope = [&](auto predicate) {
      return std::ranges::all_of(
          samples, [&](const RouteSample& sample) { return predicate(probe, sample, marker); });
    };
    if (holds_in_every_scope(reads_marker_as_utf8)) {
      const bool validates_utf8 = holds_in_every_scope(detects_invalid_utf8);
      const bool rejects_truncated = holds_in_every_scope(rejects_truncation_in_marker);
      facts = {.validates_utf8 = validates_utf8, .rejects_truncated = rejects_truncated};
      return;
    }
  }
}

void measure_without_marker(DecodeProbe& probe, const Pool& pool, InputValidation& facts) {
  for (const RouteSample& sample : probe.prepare_instance(pool.inputs.front())) {
    if (const std::optional<bool> rejects = rejects_truncation_at_end(probe, sample)) {
      facts.rejects_truncated = *rejects && facts.rejects_truncated.value_or(true);
    }
  }
}

}  // namespace

InputValidation measure_input_validation(const BuiltRow& row, const Pool& pool) {
  InputValidation facts;
  // The payload is then the SDK's encoding of several files, which no library reads.
  if (row.spec->storage == Storage::kDirectory) {
    return facts;
  }
  try {
    DecodeProbe probe(row, pool.root);
    measure_with_marker(probe, row.type->root, pool, facts);
    if (!facts.validates_utf8) {
      measure_without_marker(probe, pool, facts);
    }
    return facts;
  } catch (const RunnerError&) {
    // The row fails on a valid instance, so its answer to a corrupt one would say nothing.
    return {};
  }
}

}  // namespace serbench
