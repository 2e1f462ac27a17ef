// Collects the evidence on one failed exchange: the field, the bytes and the cause.
#pragma once

#include <optional>
#include <string>

#include "compliance/interop_exchange.hpp"

namespace serbench {

// What a reader made of a writer's payloads.
struct ReadResult {
  std::optional<FailureKind> error;
  std::optional<Difference> difference;
  // As in InteropEvidence. Only for an edge value.
  std::optional<Difference> kind_change;
  // Empty on success.
  std::string observed;
  // For a data type, the index in the pool of the input that failed.
  std::size_t input_index = 0;

  bool failed() const { return error || !observed.empty(); }
};

struct ExchangeSide {
  std::size_t row_index = 0;
  Session* session = nullptr;
  // What the row writes for the value, if it can write it, and the result of reading that back.
  std::optional<std::string> payload;
  ReadResult own_result;
};

struct FailedExchange {
  ExchangeSide writer;
  ExchangeSide reader;
  ReadResult result;
  // Null for an edge value.
  const Type* type = nullptr;
};

// Sets the `field`, `cause`, `writer_bytes` and `reader_bytes` of `failure`.
void diagnose_failure(MatrixContext& context, const FailedExchange& exchange,
                      InteropFailure& failure);

}  // namespace serbench
