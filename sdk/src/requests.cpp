#include "requests.hpp"

#include <chrono>
#include <stdexcept>

#include "channel.hpp"
#include "heap.hpp"

namespace serbench {
namespace {

using Pointers = std::span<const void* const>;

const std::vector<std::int32_t>& get_integers(const Value& request, std::string_view key) {
  return std::get<std::vector<std::int32_t>>(request.at(key).as<Numbers>());
}

std::vector<std::string_view> get_blobs(const Value& list) {
  std::vector<std::string_view> blobs;
  for (const Value& blob : list.as<Value::List>()) {
    blobs.emplace_back(blob.as<Value::Blob>().data);
  }
  return blobs;
}

// One value for each window.
struct WindowCounters {
  std::vector<std::int64_t> times;
  std::vector<std::int64_t> allocations;
  std::vector<std::int64_t> peak_bytes;
};

std::int64_t time_window(Operation& operation, Pointers inputs, std::size_t passes) {
  const auto start = std::chrono::steady_clock::now();
  operation.run(inputs, passes);
  return std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
}

void count_window(Operation& operation, Pointers inputs, std::size_t passes,
                  WindowCounters& counters) {
  if (&heap_counters == nullptr) {
    unsupported("this executable was linked without the allocation counter");
  }
  HeapCounters& heap = heap_counters();
  operation.release();
  operation.ready(inputs);
  const std::int64_t allocations_before = heap.allocations;
  const std::int64_t bytes_before = heap.peak_bytes = heap.live_bytes;
  const std::int64_t time = time_window(operation, inputs, passes);
  const HeapCounters after = heap;
  counters.times.push_back(time);
  counters.allocations.push_back(after.allocations - allocations_before);
  counters.peak_bytes.push_back(after.peak_bytes - bytes_before);
}

// Stops inside the library's call until the core answers.
Value pause() {
  channel::send(Value::Map{{"paused", true}});
  return channel::receive().value_or(Value());
}

// Frees the operation's last result, and ends pausing, when `run` returns or throws.
class RunGuard {
 public:
  RunGuard(Operation& operation, Binding& binding) : operation_(&operation), binding_(&binding) {}
  RunGuard(const RunGuard&) = delete;
  RunGuard& operator=(const RunGuard&) = delete;
  ~RunGuard() {
    operation_->release();
    binding_->source().feed_from(nullptr);
  }

 private:
  Operation* operation_;
  Binding* binding_;
};

}  // namespace

Value Requests::answer(const Value& request) {
  const std::string& name = request.at("op").text();
  if (name == "bind") {
    return bind(request);
  }
  if (name == "load") {
    load(request);
    return Value::Map{};
  }
  if (name == "run") {
    return run(request);
  }
  unsupported("unknown op " + name);
}

// An adapter may size its buffers by the instances, so each load of instances makes a new one.
void Requests::make_binding(std::vector<std::string_view> instances) {
  binding_.reset();
  operations_.clear();
  const std::string& type = bind_request_.at("type").text();
  binding_ = row_->bind(type, {.instances = std::move(instances),
                               .schema = bind_request_.at("schema"),
                               .whole = bind_request_.at("whole").as<bool>()});
  if (!binding_) {
    unsupported("the adapter does not take this type");
  }
  for (const Route& route : binding_->routes()) {
    const std::string name = std::string(route.end_to_end ? "end-to-end" : "library") +
                             (route.stream ? "/stream" : "/bytes");
    operations_[name + "/write"] = {.operation = route.write.get(), .inputs = route.messages};
    operations_[name + "/read"] = {.operation = route.read.get(), .is_read = true};
  }
}

Requests::BoundOperation& Requests::find_operation(const Value& request) {
  const std::string& name = request.at("operation").text();
  const auto found = operations_.find(name);
  if (found == operations_.end()) {
    throw std::runtime_error("the operation " + name + " is not bound");
  }
  return found->second;
}

Value Requests::bind(const Value& request) {
  bind_request_ = request;
  make_binding({});
  Value::List names;
  for (const auto& operation : operations_) {
    names.emplace_back(operation.first);
  }
  return Value::Map{{"operations", std::move(names)}};
}

void Requests::load(const Value& request) {
  if (const Value* instances = request.find("instances")) {
    make_binding(get_blobs(*instances));
    return;
  }
  BoundOperation& bound = find_operation(request);
  bound.payloads = std::make_unique<Inputs>(get_blobs(request.at("payloads")));
  bound.inputs = bound.payloads->pointers();
}

Value Requests::run(const Value& request) {
  const BoundOperation& bound = find_operation(request);
  Operation& operation = *bound.operation;
  std::vector<const void*> ordered;
  for (const std::int32_t index : get_integers(request, "order")) {
    if (static_cast<std::size_t>(index) >= bound.inputs.size()) {
      throw std::runtime_error("`order` has an index beyond the loaded inputs");
    }
    ordered.push_back(bound.inputs[static_cast<std::size_t>(index)]);
  }
  const RunGuard guard(operation, *binding_);
  Value piece;
  if (request.at("pause").as<bool>() && bound.is_read) {
    binding_->source().feed_from([&] {
      piece = pause();
      return bytes(piece.at("piece").as<Value::Blob>().data);
    });
  } else if (request.at("pause").as<bool>()) {
    binding_->sink().on_first_write(pause);
  }
  const std::vector<std::int32_t>& windows = get_integers(request, "windows");
  const std::size_t results_from = request.at("results_from").count();
  const bool counts_allocations = request.at("count_allocations").as<bool>();
  const bool overwrites = request.at("overwrite").as<bool>();
  WindowCounters counters;
  counters.times.reserve(windows.size() / 3);
  Value::List results;
  for (std::size_t window = 0; window < windows.size() / 3; ++window) {
    const auto get_number = [&](std::size_t offset) {
      return static_cast<std::size_t>(windows[(3 * window) + offset]);
    };
    const Pointers inputs = Pointers(ordered).first(get_number(1)).subspan(get_number(0));
    if (counts_allocations) {
      count_window(operation, inputs, get_number(2), counters);
    } else {
      operation.ready(inputs);
      counters.times.push_back(time_window(operation, inputs, get_number(2)));
    }
    if (overwrites) {
      bound.payloads->overwrite(inputs);
    }
    if (window >= results_from) {
      results.emplace_back(Value::Blob{operation.result()});
      operation.release();
    }
  }
  Value::Map reply{{"times", Numbers(std::move(counters.times))},
                   {"allocations", Numbers(std::move(counters.allocations))},
                   {"peak_bytes", Numbers(std::move(counters.peak_bytes))}};
  reply.emplace_back("results", std::move(results));
  return reply;
}

}  // namespace serbench
