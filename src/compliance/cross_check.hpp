// Verdicts that need a second library: on what a row writes, and on how it reads another's output.
#pragma once

#include <string>
#include <vector>

#include "compliance/decoder_faults.hpp"
#include "compliance/session.hpp"

namespace serbench {

struct ReferenceRow {
  Session* session = nullptr;
  // Whether `compliance.referees` ranks it above the row under test.
  bool has_priority = false;
};

struct ReferenceRows {
  // Rows of other libraries, highest priority first.
  std::vector<ReferenceRow> rows;
  DecoderFaultCache* fault_cache = nullptr;
};

// For a roundtrip case.
Judgement judge_writing(const Case& roundtrip, const std::string& version, Session& writer,
                        const ReferenceRows& references);

// For an accept case with `input_from_writer`.
Judgement judge_reading_reference_output(const Case& accept, const std::string& version,
                                         Session& reader, const ReferenceRows& references);

}  // namespace serbench
