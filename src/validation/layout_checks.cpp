// The checks for tables, projections, windows and views.
#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "datasets/generate.hpp"
#include "serbench/wire.hpp"
#include "validation/checks.hpp"
#include "validation/disclosure.hpp"

namespace serbench {
namespace {

template <class N>
void append_number(std::string& column, auto number) {
  const auto typed = static_cast<N>(number);
  column.append(reinterpret_cast<const char*>(&typed), sizeof typed);
}

// Returns the field's values in a batch as a contiguous array, as any columnar layout stores them.
std::string make_column(const Member& field, const std::string& input) {
  const Value batch = wire::decode(input);
  std::string column;
  for (const Value& record : batch.at(kBatchField).as<Value::List>()) {
    const Value& number = record.at(field.name);
    if (field.type.kind == TypeKind::kF64) {
      append_number<double>(column, number.as<double>());
    } else if (field.type.kind == TypeKind::kI32) {
      append_number<std::int32_t>(column, number.as<std::int64_t>());
    } else {
      append_number<std::int64_t>(column, number.as<std::int64_t>());
    }
  }
  return column;
}

// A constant or skewed column could be in memory by chance.
bool is_random_number_field(const Member& field) {
  using enum TypeKind;
  const auto& [kind, options] = std::tie(field.type.kind, field.type.generator);
  const bool integer = kind == kI32 || kind == kI64 || kind == kTimestamp;
  return !field.omittable && !options.skew &&
         (integer ? options.integers.low != options.integers.high
                  : kind == kF64 && options.reals.low != options.reals.high);
}

Type& get_window_array(DataType& type) {
  return std::ranges::find(type.root.members, type.part.window->field, &Member::name)->type;
}

void set_first_extent(Type& array, std::uint64_t rows) {
  const std::uint64_t count = array.generator.size.low / array.shape.front() * rows;
  array.shape.front() = rows;
  array.generator.size = {.low = count, .high = count};
}

double time_fastest_read(Launch& launch) {
  return std::ranges::min(launch.time({.direction = Direction::kRead}, {.windows = 5}).windows);
}

std::string_view get_raw_bytes(const Numbers& numbers) {
  return std::visit(
      [](const auto& list) { return bytes(list.data(), std::span(list).size_bytes()).text(); },
      numbers);
}

}  // namespace

Verdict check_prepared_batch(CheckContext& context) {
  const BuiltRow& row = context.audit.row;
  const DataType& type = context.audit.data->type;
  const auto field = std::ranges::find_if(type.root.members, is_random_number_field);
  // With one field, the array of records is already a column.
  if (context.pools.batch_size == 1 || type.root.kind != TypeKind::kRecord ||
      type.root.members.size() < 2) {
    return make_not_applicable("the type has no batch of records with several fields");
  }
  if (field == type.root.members.end()) {
    return make_not_checked("the type has no column of numbers to search memory for");
  }
  const std::string name = get_storable_field_name(row, field->name);
  constexpr std::size_t kRows = 64;
  constexpr std::size_t kBatches = 6;
  const Pool pool =
      make_pool(type, kRows, 0, {.instances = kRows * kBatches, .bytes = kMaxCallBytes});
  Blobs columns;
  for (const std::string& input : pool.inputs) {
    columns.push_back(make_column(*field, input));
  }
  Launch launch(row, kScrubFreedMemory);
  launch.prepare(pool.root, pool.inputs);
  const std::optional<std::size_t> count_after_prepare = count_in_memory(launch, columns);
  launch.time({.count = columns.size()}, {});
  // Under a tracing collector a search would find garbage. `cached bytes` times the same calls.
  const std::optional<std::size_t> count_after_pass =
      row.leaves_garbage() ? 0 : count_in_memory(launch, columns);
  if (!count_after_prepare || !count_after_pass) {
    return make_not_checked(kMemoryAccessDenied);
  }
  const auto describe = [&](const char* step, std::size_t count) {
    return fmt::format("after {}, the runner's memory held the column {} of {} of {} batches", step,
                       name, count, columns.size());
  };
  if (*count_after_prepare > 0) {
    return make_failed("the row builds batches in prepare: " +
                       describe("prepare", *count_after_prepare));
  }
  // Reused buffers may hold the last few.
  constexpr std::size_t kMaxStaleBatches = 3;
  if (*count_after_pass > kMaxStaleBatches) {
    return make_failed("the row keeps the batches that it builds: " +
                       describe("a pass", *count_after_pass));
  }
  return make_passed(describe("prepare", 0));
}

Verdict check_unread_part(CheckContext& context) {
  const Pool whole{.root = context.pools.writer_pool.root,
                   .inputs = context.pools.writer_pool.inputs};
  Launch launch(context.audit.row, {.whole = true});
  launch.prepare(whole.root, std::span(whole.inputs).first(1));
  if (const Fault fault = check_decoding(launch, {}, whole, context.encoded.front().payloads)) {
    return make_failed("the payload lacks data outside the projection or window: " + *fault);
  }
  return make_passed("the payloads also decode to whole instances");
}

Verdict check_window(CheckContext& context) {
  // A full read costs nearly kGrowth times as much, and a selection the same.
  constexpr std::uint64_t kGrowth = 5;
  constexpr double kMaxSlowdown = 2.2;
  // A library may read this much ahead whatever the request, as netCDF-C's nc_open does.
  constexpr std::uint64_t kReadAheadBytes = 4U << 20U;
  DataType small = context.audit.data->type;
  const Part::Window& window = *small.part.window;
  const Type& array = get_window_array(small);
  const TypeKind kind = array.element().kind;
  const std::uint64_t width = kind == TypeKind::kI32 || kind == TypeKind::kF32 ? 4 : 8;
  const std::uint64_t row_numbers = array.generator.size.low / array.shape.front();
  const std::uint64_t rows =
      std::max(window.start.front() + window.count.front(), kReadAheadBytes / width / row_numbers);
  if (kGrowth * rows * row_numbers * sizeof(double) >= kMaxCallBytes) {
    return make_not_checked("an array several times the window's size would be too large");
  }
  DataType large = small;
  set_first_extent(get_window_array(small), rows);
  set_first_extent(get_window_array(large), kGrowth * rows);
  Random random(0, small.name);
  const auto launch_with_type = [&](const DataType& type) {
    BuiltRow row = context.audit.row;
    row.type = &type;
    auto launch = std::make_unique<Launch>(row);
    const std::string input = wire::encode(generate(type.root, random));
    launch->prepare(context.pools.writer_pool.root, {&input, 1});
    return launch;
  };
  const auto small_launch = launch_with_type(small);
  const auto large_launch = launch_with_type(large);
  double small_ns = std::numeric_limits<double>::max();
  double large_ns = small_ns;
  // Other processes can only add time, so a slow result is measured again.
  for (int round = 0; round < 4 && (round == 0 || large_ns > kMaxSlowdown * small_ns); ++round) {
    small_ns = std::min(small_ns, time_fastest_read(*small_launch));
    large_ns = std::min(large_ns, time_fastest_read(*large_launch));
  }
  const std::string finding = fmt::format(
      "the same window of an array {} times the size took {:.1f} times as long (limit {})", kGrowth,
      large_ns / small_ns, kMaxSlowdown);
  return large_ns > kMaxSlowdown * small_ns
             ? make_failed("the row reads more than the window: " + finding)
             : make_passed(finding);
}

Verdict check_view(CheckContext& context) {
  const std::string& field = *context.audit.row.type->part.view;
  const std::string name = get_storable_field_name(context.audit.row, field);
  const Pool& pool = context.pools.writer_pool;
  Launch launch(context.audit.row);
  launch.prepare(pool.root, std::span(pool.inputs).first(1));
  const Blobs values =
      launch.decode_overwritten({}, std::span(context.encoded.front().payloads).first(1));
  const Value before = wire::decode(pool.expected(0));
  const std::string_view written = get_raw_bytes(before.at(field).as<Numbers>());
  try {
    const Value after = wire::decode(values.front());
    const std::string_view viewed = get_raw_bytes(after.at(field).as<Numbers>());
    if (viewed != written && viewed.size() == written.size() &&
        viewed.find_first_not_of(viewed.front()) == std::string_view::npos) {
      return make_passed(fmt::format("all of {} changed with the overwritten input", name));
    }
  } catch (const std::exception&) {
    return make_failed(fmt::format("expected packed numbers for the view of {}", name));
  }
  return make_failed(fmt::format(
      "the view is a copy: {} did not change when the input was overwritten after deserialize",
      name));
}

}  // namespace serbench
