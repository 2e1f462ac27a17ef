// A link's speed, as people write it.
#pragma once

#include <string>
#include <string_view>

namespace serbench {

// In bits a second, from 100Mbit, 1Gbps, 10GbE, 12.5MB/s or 4MiB/s. Throws InputError if `text` is
// not a rate, or could mean either bits or bytes.
double parse_bandwidth(std::string_view text);

// As 12.5 Mbit/s.
std::string format_bandwidth(double bits_per_second);

}  // namespace serbench
