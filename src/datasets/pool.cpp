#include "datasets/pool.hpp"

#include <algorithm>
#include <cmath>

#include "datasets/generate.hpp"
#include "datasets/part.hpp"
#include "platform/interrupt.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

// The wire-encoded start of a batch frame, which the instances follow. Empty for N = 1.
std::string encode_batch_prefix(std::size_t n) {
  std::string frame;
  if (n > 1) {
    wire::Writer writer(frame);
    writer.begin_map(1);
    writer.key(kBatchField);
    writer.begin_list(n);
  }
  return frame;
}

std::string generate_input(const DataType& type, std::size_t n, Random& random) {
  std::string input = encode_batch_prefix(n);
  wire::Writer writer(input);
  std::size_t shared_count = 0;
  for (std::size_t index = 0; index < n; ++index) {
    check_interrupt();
    writer.value(generate(type.root, random, &shared_count));
    if (input.size() > kMaxCallBytes) {
      throw InputError("the input of one call exceeds the limit of {} MiB", kMaxCallBytes >> 20U);
    }
  }
  input.shrink_to_fit();
  return input;
}

std::string extract_input_part(const DataType& type, std::size_t n, const std::string& input) {
  if (n == 1) {
    return wire::encode(extract_part(type, wire::decode(input)));
  }
  Value batch = wire::decode(input);
  for (Value& instance : batch.as<Value::Map>().front().second.as<Value::List>()) {
    instance = extract_part(type, instance);
  }
  return wire::encode(batch);
}

// Reorders the inputs so that every prefix has about the mean size. Each step takes the best of the
// next few inputs only, which leaves the order too irregular for a branch predictor to learn.
void balance_prefixes(std::vector<std::string>& inputs, std::size_t total_bytes) {
  constexpr std::ptrdiff_t kLookAhead = 8;
  const double mean = static_cast<double>(total_bytes) / static_cast<double>(inputs.size());
  double excess = 0;
  const auto excess_with = [&](const std::string& input) {
    return excess + static_cast<double>(input.size()) - mean;
  };
  for (auto next = inputs.begin(); next != inputs.end(); ++next) {
    const auto last = next + std::min(kLookAhead, inputs.end() - next);
    std::iter_swap(next, std::ranges::min_element(next, last, {}, [&](const std::string& input) {
                     return std::abs(excess_with(input));
                   }));
    excess = excess_with(*next);
  }
}

bool can_add_input(const Pool& pool, std::size_t n, std::size_t bytes, PoolLimits limits) {
  const std::size_t count = pool.inputs.size();
  return count < 2 ||
         ((count + 1) * n <= limits.instances && bytes + (bytes / count) <= limits.bytes);
}

void finalize_pool(Pool& pool, const DataType& type, std::size_t n, std::size_t bytes) {
  balance_prefixes(pool.inputs, bytes);
  std::uint64_t digest = 0;
  for (const std::string& input : pool.inputs) {
    digest = hash(input, digest);
    if (!type.part.is_whole()) {
      digest = hash(pool.parts.emplace_back(extract_input_part(type, n, input)), digest);
    }
  }
  pool.fingerprint = fmt::format("{:016x}", digest);
}

}  // namespace

Pool make_pool(const DataType& type, std::size_t n, std::uint64_t seed, PoolLimits limits) {
  Pool pool{.root = root_name(type.name, n > 1)};
  Random random(seed, type.name);
  std::size_t bytes = 0;
  try {
    while (can_add_input(pool, n, bytes, limits)) {
      bytes += pool.inputs.emplace_back(generate_input(type, n, random)).size();
    }
  } catch (const InputError& error) {
    throw InputError("type {} at N = {}: {}", type.name, n, error.what());
  }
  finalize_pool(pool, type, n, bytes);
  return pool;
}

Pool make_pool_from(const DataType& type, std::size_t n, std::span<const std::string> instances,
                    PoolLimits limits) {
  Pool pool{.root = root_name(type.name, n > 1)};
  std::size_t bytes = 0;
  for (; instances.size() >= n && can_add_input(pool, n, bytes, limits);
       instances = instances.subspan(n)) {
    std::string& input = pool.inputs.emplace_back(encode_batch_prefix(n));
    for (const std::string& instance : instances.first(n)) {
      input += instance;
    }
    bytes += input.size();
  }
  finalize_pool(pool, type, n, bytes);
  return pool;
}

}  // namespace serbench
