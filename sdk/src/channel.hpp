// The runner's end of the protocol's pipes.
#pragma once

#include <optional>

#include "serbench/value.hpp"

namespace serbench::channel {

// Nothing once the core has closed the channel.
std::optional<Value> receive();

void send(const Value& frame);

}  // namespace serbench::channel
