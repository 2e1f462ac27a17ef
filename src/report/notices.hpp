#pragma once

#include "report/report.hpp"

namespace serbench {

// Something that a reader must know before trusting the ranking.
struct Notice {
  enum class Kind : std::uint8_t {
    kUnfinished,
    kShards,
    kData,
    kShort,
    kNoisy,
    kLanguages,
    kPairs,
    kMachines
  };

  Kind kind = Kind::kData;
  std::string text;
};

void to_json(Json& json, const Notice& notice);

std::vector<Notice> list_notices(const Report& report);

// Returns the notes that must accompany the row, such as contract exceptions.
std::vector<std::string> list_notes(const Result& result);

}  // namespace serbench
