#include "validation/round_trip.hpp"

#include <fmt/format.h>

#include "datasets/fidelity.hpp"
#include "protocol/private_errors.hpp"
#include "validation/disclosure.hpp"

namespace serbench {
namespace {

Fault compare_result(const BuiltRow& row, const Pool& pool, std::size_t index,
                     const std::string& observed) {
  const auto describe = [&](const Difference& difference) -> Diagnostic {
    if (!row.private_data) {
      return difference.text();
    }
    const bool batch = pool.root.ends_with(root_name("", true));
    return {format_schema_path(difference, row, batch) + " came back changed", difference.text()};
  };
  const WholeFloats floats =
      row.library_only() ? WholeFloats::kMayBeIntegers : WholeFloats::kStayFloats;
  try {
    return find_wire_difference(pool.expected(index), observed, floats).transform(describe);
  } catch (const std::runtime_error& error) {
    throw RunnerError(make_failure_filter(row)(make_protocol_failure(error.what())));
  }
}

// Returns the fault of `read`, or the library's rejection of the payload as a fault.
template <class Read>
Fault catch_rejection(Read read) {
  try {
    return read();
  } catch (const RunnerError& error) {
    if (error.status() != Status::kLossy) {
      throw;
    }
    return "deserialize failed on a valid payload: " + error.diagnostic();
  }
}

}  // namespace

Fault find_first_difference(const BuiltRow& row, const Pool& pool,
                            std::span<const std::string> values) {
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (const Fault fault = compare_result(row, pool, index, values[index])) {
      return fmt::format("input {}, ", index) + *fault;
    }
  }
  return {};
}

Fault check_decoding(Launch& launch, const RouteId& route, const Pool& pool,
                     std::span<const std::string> payloads) {
  return catch_rejection(
      [&] { return find_first_difference(launch.row(), pool, launch.decode(route, payloads)); });
}

Fault check_kept(Launch& launch, const Work& work, const Pool& pool, std::size_t index,
                 const std::string& kept) {
  const Fault fault = catch_rejection([&] {
    const bool is_write = work.direction == Direction::kWrite;
    return compare_result(launch.row(), pool, index,
                          is_write ? launch.decode(work.route, {&kept, 1}).front() : kept);
  });
  return fault.transform([&](const Diagnostic& evidence) {
    return append_route(work.route,
                        fmt::format("the timed {} loop gave a wrong result for input {}: ",
                                    get_direction_name(work.direction), index) +
                            evidence);
  });
}

Diagnostic append_route(const RouteId& route, const Diagnostic& evidence) {
  return route == RouteId() ? evidence : append_message(evidence, " (" + route.key() + ")");
}

}  // namespace serbench
