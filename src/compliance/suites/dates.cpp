#include "compliance/suites/dates.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "support/error.hpp"

namespace serbench {

std::string canonical_time(std::string text) {
  if (text.ends_with("+00:00") || text.ends_with("-00:00")) {
    text = text.substr(0, text.find_last_of("+-")) + "Z";
  }
  const std::size_t point = text.find('.');
  if (point == std::string::npos) {
    return text;
  }
  const std::size_t end = std::min(text.find_first_not_of("0123456789", point + 1), text.size());
  const std::size_t last = text.find_last_not_of('0', end - 1);
  return text.substr(0, last == point ? point : last + 1) + text.substr(end);
}

Value timestamp_value(std::int64_t seconds, std::int64_t nanoseconds) {
  return Value::tagged("timestamp", Value::List{seconds, nanoseconds});
}

Value::List readings_of_instant(const std::string& text) {
  const std::string written = canonical_time(text);
  const std::size_t zone = std::min(written.find_last_of("Z+-"), written.size());
  const std::size_t point = std::min(written.find('.'), zone);
  const std::string whole = written.substr(0, point) + written.substr(zone);
  const std::string fraction = written.substr(point, zone - point);
  std::tm fields{};
  if (strptime(whole.c_str(), "%Y-%m-%dT%H:%M:%S%z", &fields) == nullptr) {
    throw InputError("'{}' is not a date and time with an offset", text);
  }
  const std::int64_t offset = fields.tm_gmtoff;
  const std::time_t seconds = timegm(&fields) - offset;
  gmtime_r(&seconds, &fields);
  const std::string digits = fmt::format("{:0<10.10}", fraction).substr(1);
  return {Value::tagged("datetime", written),
          Value::tagged("datetime", fmt::format("{:%Y-%m-%dT%H:%M:%S}{}Z", fields, fraction)),
          timestamp_value(seconds, std::stoll(digits))};
}

}  // namespace serbench
