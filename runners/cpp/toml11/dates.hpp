// toml11's dates and times as tagged text.
#pragma once

#include <cstdlib>
#include <format>
#include <serbench/value.hpp>
#include <toml11/types.hpp>

namespace toml11 {

inline std::string text_of(const toml::local_date& date) {
  return std::format("{:04}-{:02}-{:02}", date.year, date.month + 1, date.day);
}

inline std::string text_of(const toml::local_time& time) {
  std::string fraction =
      std::format(".{:03}{:03}{:03}", time.millisecond, time.microsecond, time.nanosecond);
  fraction.erase(fraction.find_last_not_of(".0") + 1);
  return std::format("{:02}:{:02}:{:02}{}", time.hour, time.minute, time.second, fraction);
}

inline std::string text_of(const toml::time_offset& offset) {
  const int minutes = (offset.hour * 60) + offset.minute;
  if (minutes == 0) {
    return "Z";
  }
  return std::format("{}{:02}:{:02}", minutes < 0 ? '-' : '+', std::abs(minutes) / 60,
                     std::abs(minutes) % 60);
}

inline serbench::Value tagged_date(const toml::value& value) {
  using serbench::Value;
  if (value.is_local_date()) {
    return Value::tagged("local-date", text_of(value.as_local_date()));
  }
  if (value.is_local_time()) {
    return Value::tagged("local-time", text_of(value.as_local_time()));
  }
  if (value.is_local_datetime()) {
    const auto& [date, time] = value.as_local_datetime();
    return Value::tagged("local-datetime", text_of(date) + "T" + text_of(time));
  }
  const auto& [date, time, offset] = value.as_offset_datetime();
  return Value::tagged("datetime", text_of(date) + "T" + text_of(time) + text_of(offset));
}

}  // namespace toml11
