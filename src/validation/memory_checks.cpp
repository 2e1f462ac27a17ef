// The checks that search a runner's memory for payloads that it should not hold.
#include <fmt/format.h>

#include <algorithm>

#include "platform/memory_search.hpp"
#include "validation/checks.hpp"

namespace serbench {
namespace {

constexpr const char* kInPlaceLayout = "the row declares the exception in-place-layout";

// Whether an instance has no strings or containers, and so is contiguous in memory.
bool is_flat(const Type& type) {
  const std::set<std::string> features = collect_features(type);
  return std::ranges::none_of(std::array{"string", "bytes", "list", "array", "map"},
                              [&](const char* feature) { return features.contains(feature); });
}

// Returns a pool of one input whose payload should exceed `min_bytes`, if batches allow that.
Pool make_stream_pool(const CheckContext& context, std::size_t min_bytes) {
  constexpr std::size_t kMaxInstances = 20'000;
  const std::size_t payload_size =
      std::ranges::min(context.encoded.back().payloads, {}, &std::string::size).size() + 1;
  const std::size_t n =
      std::clamp(kAuditBatchSize * (min_bytes * 3 / 2) / payload_size, 2UZ, kMaxInstances);
  Pool pool = make_pool(context.audit.data->type, context.pools.batch_size > 1 ? n : 1, 0, {});
  pool.inputs.resize(1);
  return pool;
}

}  // namespace

std::optional<std::size_t> count_in_memory(const Launch& launch,
                                           std::span<const std::string> needles) {
  const std::vector<std::string_view> views(needles.begin(), needles.end());
  return search_memory(launch.pid(), views).transform([](const std::vector<bool>& found) {
    return static_cast<std::size_t>(std::ranges::count(found, true));
  });
}

Verdict check_prepared_payloads(const CheckContext& context) {
  // A shorter payload could be in memory by chance.
  constexpr std::size_t kMinPayloadBytes = 32;
  if (context.facts.has_exception("in-place-layout")) {
    return make_not_applicable(kInPlaceLayout);
  }
  if (context.pools.batch_size == 1 && context.facts.fields == "positional" &&
      is_flat(context.audit.data->type.root)) {
    return make_not_checked("a struct of numbers may have the same layout as its payload");
  }
  const Blobs& payloads = context.encoded.front().payloads;
  Launch launch(context.audit.row, kScrubFreedMemory);
  const auto found_at_start =
      search_memory(launch.pid(), std::vector<std::string_view>(payloads.begin(), payloads.end()));
  if (!found_at_start) {
    return make_not_checked(kMemoryAccessDenied);
  }
  // A payload that is in memory before prepare, such as a run of zeros, proves nothing.
  Blobs needles;
  for (std::size_t index = 0; index < payloads.size(); ++index) {
    if (payloads[index].size() >= kMinPayloadBytes && !found_at_start->at(index)) {
      needles.push_back(payloads[index]);
    }
  }
  if (needles.empty()) {
    return make_not_checked(fmt::format(
        "there is no distinctive payload of {} bytes or more to search for", kMinPayloadBytes));
  }
  launch.prepare(context.pools.writer_pool.root, context.pools.writer_pool.inputs);
  const std::optional<std::size_t> found_count = count_in_memory(launch, needles);
  if (!found_count) {
    return make_not_checked(kMemoryAccessDenied);
  }
  const std::string evidence = fmt::format(
      "after prepare, before any call to serialize, the runner's memory held {} of {} payloads",
      *found_count, needles.size());
  return *found_count > 0 ? make_failed(evidence) : make_passed(evidence);
}

Verdict check_stream(CheckContext& context) {
  constexpr std::size_t kMaxBufferBytes = 64U << 10U;
  const BuiltRow& row = context.audit.row;
  const std::string& mode = context.facts.stream_mode;
  if (mode.empty() || mode == "adapted" || !row.type->part.is_whole()) {
    return make_not_applicable("the row declares no native stream API");
  }
  if (!row.with_streams) {
    return make_not_applicable("this run does not time the row's stream API (--io)");
  }
  if (context.facts.has_exception("in-place-layout")) {
    return make_not_applicable(kInPlaceLayout);
  }
  if (&context.pools != &context.audit.data->pool_pairs.back()) {
    return make_not_applicable("the check runs on batches");
  }
  if (row.leaves_garbage()) {
    return make_not_checked("under a tracing garbage collector, a memory search finds garbage");
  }
  const Pool pool = make_stream_pool(context, kMaxBufferBytes);
  context.get_writer().prepare(pool.root, pool.inputs);
  const std::string payload =
      context.get_writer().encode({.io = std::string(kStreamIo)}, 1).front();
  if (payload.size() <= kMaxBufferBytes) {
    return make_not_checked(fmt::format("the payload of {} bytes could fit in a buffer of {} bytes",
                                        payload.size(), kMaxBufferBytes));
  }
  // The header may be written first, and the last piece is withheld from the reader.
  const std::string body = payload.substr(64, payload.size() - 8192);
  if (pool.inputs.front().contains(body)) {
    return make_not_checked("the payload is nearly all one array, which the message also holds");
  }
  std::optional<std::size_t> count_in_writer;
  Launch writer(row, kScrubFreedMemory);
  writer.prepare(pool.root, pool.inputs);
  writer.watch_write([&] { count_in_writer = count_in_memory(writer, {&body, 1}); });
  std::optional<std::size_t> count_in_reader;
  Launch reader(row, kScrubFreedMemory);
  reader.prepare(pool.root, context.pools.reader_pool.inputs);
  const std::string value =
      reader.watch_read(payload, [&] { count_in_reader = count_in_memory(reader, {&body, 1}); });
  if (count_in_writer > 0U || count_in_reader > 0U) {
    return make_failed(fmt::format(
        "stream_mode is {}, but the runner's memory held the whole {}-byte payload before the {}",
        mode, payload.size(),
        count_in_writer > 0U ? "sink received its first byte" : "source returned its last byte"));
  }
  if (const Fault fault = find_first_difference(row, pool, {&value, 1})) {
    return make_failed("wrong result for a stream that arrives in pieces: " + *fault);
  }
  if (!count_in_writer || !count_in_reader) {
    return make_not_checked("the runner's memory could not be searched during the stream's calls");
  }
  return make_passed(
      fmt::format("the runner's memory never held the whole {}-byte payload", payload.size()));
}

}  // namespace serbench
