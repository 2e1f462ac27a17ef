// Messages a second from a writer, over a link, to a reader. The three overlap, so the slowest
// limits the rate. The dashboard's Link view computes the same.
#pragma once

#include <array>

#include "report/link/pairing.hpp"
#include "report/page.hpp"
#include "report/ranking_page.hpp"

namespace serbench {

struct LinkOptions {
  double bits_per_second = 0;
  // "zstd" or "gzip", at both ends.
  std::optional<std::string> codec;
  // With none, each row reads what it wrote.
  std::optional<LinkEnds> ends;
  EncodingLookup get_encoding;
};

inline constexpr std::array kLinkStages{"writer", "link", "reader"};

// A message is one instance.
struct Flow {
  // One for each cell that it covers.
  std::vector<const Result*> writers;
  std::vector<const Result*> readers;
  double bytes = 0;
  // Nanoseconds per message, in the order of kLinkStages. `period` is that of the slowest stage.
  std::array<Estimate, kLinkStages.size()> stages;
  Estimate period;
  std::size_t bottleneck = 0;
  std::size_t rank = 0;
};

struct LinkRanking {
  LinkEnds ends;
  std::string data_set;
  // Set for one cell, and for a type that is ranked alone.
  std::string type;
  Parameters parameters;
  std::string scope;
  std::vector<CellKey> cells;
  // Fastest first.
  std::vector<Flow> flows;
  // Pairs that are ok in only some of the cells, and those with no figures for the codec.
  std::vector<std::string> partial;
  std::vector<std::string> uncompressed;
};

struct LinkReport {
  std::vector<LinkRanking> summaries;
  std::vector<LinkRanking> cells;
  std::map<std::string, std::set<std::string>> kept_apart;
  std::vector<Notice> notices;
};

// Points into `report`. Throws InputError if there is nothing to rank.
LinkReport rank_over_link(const Report& report, LinkOptions options);

std::string format_link_page(const Report& report, const LinkOptions& link,
                             const PageOptions& options);

// Both scopes, unless one is given.
Json encode_link_report(const Report& report, const LinkOptions& link,
                        const std::optional<std::string>& scope);

}  // namespace serbench
