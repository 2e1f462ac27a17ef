#include "compliance/cross_check.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "compliance/judge.hpp"
#include "serbench/wire.hpp"

namespace serbench {
namespace {

bool has_expected_value(const Case& test_case, const CaseResponse& response) {
  return !response.error && judge_reading(test_case, response).outcome == Outcome::kPass;
}

// A library for another version may give the same bytes another meaning.
bool claims_case_version(Session& session, const Case& test_case) {
  try {
    return std::ranges::any_of(test_case.versions,
                               [&](const std::string& version) { return session.claims(version); });
  } catch (const RunnerError&) {
    return false;
  }
}

// The cases of a version that `decoder` does not claim say little about it, so another is used.
const DecoderFaults& get_claimed_faults(Session& decoder, const Case& test_case,
                                        const std::string& version,
                                        const ReferenceRows& references) {
  const auto claimed = std::ranges::find_if(
      test_case.versions, [&](const std::string& each) { return decoder.claims(each); });
  const bool keeps_version = decoder.claims(version) || claimed == test_case.versions.end();
  return references.fault_cache->get_faults(decoder, keeps_version ? version : *claimed);
}

std::string describe_answer(std::string_view decoder, const Case& test_case,
                            const CaseResponse& response) {
  return fmt::format(
      "{}: {}", decoder,
      response.error ? response.format_error() : judge_reading(test_case, response).observed);
}

// What the reference decoders made of one payload.
struct Evidence {
  std::size_t confirmation_count = 0;
  // One description for each decoder whose disagreement counts.
  std::vector<std::string> disagreements;
  // Why decoders that read the expected value do not count.
  std::vector<std::string> blind_spots;
  // Whether the first decoder that counts is among those that confirm.
  bool first_confirms = false;
  bool priority_decoder_disagrees = false;

  bool is_confirmed() const {
    return confirmation_count > disagreements.size() ||
           (confirmation_count == disagreements.size() && first_confirms);
  }
};

// Has the reference decoders read one writer's output.
class OutputCheck {
 public:
  OutputCheck(const Case& test_case, const std::string& version, Session& writer,
              const ReferenceRows& references)
      : case_(&test_case), version_(&version), writer_(&writer), references_(&references) {}

  Evidence collect_evidence(const std::string& payload) const {
    Evidence evidence;
    std::size_t lenient_count = 0;
    bool refused = false;
    for (const auto [decoder, has_priority] : references_->rows) {
      if (!claims_case_version(*decoder, *case_)) {
        continue;
      }
      const CaseResponse response = decoder->read(*case_, *version_, payload);
      const DecoderFaults& faults = get_faults(*decoder);
      if (!has_expected_value(*case_, response)) {
        if (is_disagreement_qualified(*decoder, response)) {
          evidence.disagreements.push_back(describe_answer(decoder->spec().name, *case_, response));
          evidence.priority_decoder_disagrees |= has_priority;
          refused |= response.refused();
        }
      } else if (const std::optional blind_spot = faults.find_blind_spot(*case_, payload)) {
        evidence.blind_spots.push_back(
            fmt::format("{} cannot confirm it, since {}", decoder->spec().name, *blind_spot));
      } else {
        ++evidence.confirmation_count;
        evidence.first_confirms |= evidence.disagreements.empty();
        lenient_count += faults.is_lenient(*case_) ? 1 : 0;
      }
    }
    // A decoder that accepts invalid input under this rule cannot overrule a refusal.
    if (refused) {
      evidence.confirmation_count -= lenient_count;
    }
    return evidence;
  }

 private:
  const DecoderFaults& get_faults(Session& decoder) const {
    return get_claimed_faults(decoder, *case_, *version_, *references_);
  }

  bool reads_value(Session& decoder, const std::string& payload) const {
    return has_expected_value(*case_, decoder.read(*case_, *version_, payload));
  }

  // Whether a decoder other than `excluded`, the writer's own included, vouches for `payload`.
  bool is_confirmed_without(const Session& excluded, const std::string& payload) const {
    const auto confirms = [&](Session* decoder) {
      return decoder != &excluded && claims_case_version(*decoder, *case_) &&
             reads_value(*decoder, payload) &&
             !get_faults(*decoder).find_blind_spot(*case_, payload);
    };
    return std::ranges::any_of(references_->rows, confirms, &ReferenceRow::session) ||
           confirms(writer_);
  }

  // The output of the reference rows tells whether `decoder` can return the value at all.
  bool is_disagreement_qualified(Session& decoder, const CaseResponse& response) const {
    const DecoderFaults& faults = get_faults(decoder);
    const Outcome outcome = judge_reading(*case_, response).outcome;
    if (response.error) {
      if ((!response.refused() && outcome != Outcome::kCrash) || faults.fails_rule(*case_)) {
        return false;
      }
    } else if (outcome != Outcome::kWrongValue ||
               faults.explains_misreading(*case_, wire::decode(response.content))) {
      return false;
    }
    bool misreads_correct_output = false;
    for (const ReferenceRow& other : references_->rows) {
      const CaseResponse written = other.session->write(*case_, *version_);
      if (written.error) {
        continue;
      }
      if (reads_value(decoder, written.content)) {
        return true;
      }
      misreads_correct_output |= is_confirmed_without(decoder, written.content);
    }
    // A refusal may be an implementation limit, but a different value needs no such support.
    return !response.error && !misreads_correct_output && faults.preserves_forms(*case_);
  }

  const Case* case_;
  const std::string* version_;
  Session* writer_;
  const ReferenceRows* references_;
};

struct ReferenceOutput {
  const ReferenceRow* writer = nullptr;
  std::string payload;
  // A decoder of a third library confirms it.
  bool is_confirmed = false;
};

// Output that its writer reads back and no other reference row disputes, confirmed if possible.
std::optional<ReferenceOutput> find_reference_output(const Case& accept, const std::string& version,
                                                     const ReferenceRows& references) {
  std::optional<ReferenceOutput> unconfirmed;
  for (const ReferenceRow& row : references.rows) {
    Session& writer = *row.session;
    if (!claims_case_version(writer, accept)) {
      continue;
    }
    const CaseResponse written = writer.write(accept, version);
    if (written.error ||
        !has_expected_value(accept, writer.read(accept, version, written.content))) {
      continue;
    }
    ReferenceRows others = references;
    std::erase_if(others.rows, [&](const ReferenceRow& other) { return other.session == &writer; });
    const Evidence evidence =
        OutputCheck(accept, version, writer, others).collect_evidence(written.content);
    if (evidence.is_confirmed()) {
      return ReferenceOutput{.writer = &row, .payload = written.content, .is_confirmed = true};
    }
    const DecoderFaults& faults = get_claimed_faults(writer, accept, version, references);
    if (!unconfirmed && evidence.disagreements.empty() &&
        !faults.find_blind_spot(accept, written.content)) {
      unconfirmed = ReferenceOutput{.writer = &row, .payload = written.content};
    }
  }
  return unconfirmed;
}

}  // namespace

Judgement judge_writing(const Case& roundtrip, const std::string& version, Session& writer,
                        const ReferenceRows& references) {
  const CaseResponse written = writer.write(roundtrip, version);
  if (written.error) {
    return judge_refusal(roundtrip, written);
  }
  Evidence evidence =
      OutputCheck(roundtrip, version, writer, references).collect_evidence(written.content);
  if (evidence.is_confirmed()) {
    return {};
  }
  const CaseResponse read_back = writer.read(roundtrip, version, written.content);
  const bool own_reader_disagrees =
      claims_case_version(writer, roundtrip) &&
      (read_back.refused() || judge_reading(roundtrip, read_back).outcome == Outcome::kWrongValue);
  std::vector<std::string>& disagreements = evidence.disagreements;
  if (own_reader_disagrees) {
    disagreements.push_back(describe_answer("its own reader", roundtrip, read_back));
  }
  std::vector<std::string> notes{"wrote " + format_bytes(written.content)};
  notes.append_range(disagreements);
  notes.append_range(evidence.blind_spots);
  // One library against another settles nothing, unless it has the higher priority.
  const bool fails =
      evidence.priority_decoder_disagrees || (disagreements.size() > evidence.confirmation_count &&
                                              (disagreements.size() > 1 || own_reader_disagrees));
  if (!fails) {
    notes.emplace_back(disagreements.empty() ? "no other library here can check that"
                                             : "the fault may be the reader's");
  }
  return {fails ? Outcome::kWrongValue : Outcome::kUnscored,
          fmt::format("{}", fmt::join(notes, "; "))};
}

Judgement judge_reading_reference_output(const Case& accept, const std::string& version,
                                         Session& reader, const ReferenceRows& references) {
  const std::optional output = find_reference_output(accept, version, references);
  if (!output) {
    return {Outcome::kUnscored, "no reference writer encodes this value correctly"};
  }
  Judgement judgement = judge_reading(accept, reader.read(accept, version, output->payload));
  if (judgement.outcome == Outcome::kPass) {
    return judgement;
  }
  judgement.observed = fmt::format("{} wrote {}; {}", output->writer->session->spec().name,
                                   format_bytes(output->payload), judgement.observed);
  if (is_failure(judgement.outcome) && !output->is_confirmed && !output->writer->has_priority) {
    return {Outcome::kUnscored, judgement.observed + "; the fault may be the writer's"};
  }
  return judgement;
}

}  // namespace serbench
