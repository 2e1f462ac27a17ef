// Keeps a user's values and map keys out of the messages that are stored.
#pragma once

#include "protocol/launch.hpp"

namespace serbench {

// Whatever a runner sends or prints may quote its input. The filter leaves that text in
// `private_detail` if the row has private data, and otherwise appends it to the message.
Channel::FailureFilter make_failure_filter(const BuiltRow& row);

}  // namespace serbench
