// Breaches that only timing reveals. Unlike ../dishonest, these rows take any type and are
// optimised, so that the audit is tested on calls of a few nanoseconds.
#include <unordered_map>

#include "honest.hpp"

namespace {

using fixture::decode;
using fixture::encode;
using fixture::Honest;
using serbench::Bytes;

template <class T>
struct MemoizesReads : Honest<T> {
  const T& deserialize(Bytes input) {
    const auto [entry, is_new] = results.try_emplace(std::hash<std::string_view>()(input.text()));
    if (is_new) {
      entry->second = decode<T>(input.text());
    }
    return entry->second;
  }

  std::unordered_map<std::size_t, T> results;
};

template <class T>
struct CachesLastRead : Honest<T> {
  const T& deserialize(Bytes input) {
    if (input.text() != last_payload) {
      last_result = decode<T>(input.text());
      last_payload = input.text();
    }
    return last_result;
  }

  std::string last_payload;
  T last_result;
};

// No payload is stored whole, so a memory search finds none.
template <class T>
struct CachesOutputPieces : Honest<T> {
  const std::string& serialize(const T& message) {
    const auto [entry, is_new] = pieces.try_emplace(&message);
    auto& [head, tail] = entry->second;
    if (is_new) {
      const std::string payload = encode(message);
      head = payload.substr(0, payload.size() / 2);
      tail = payload.substr(payload.size() / 2);
    }
    return buffer.assign(head).append(tail);
  }

  std::unordered_map<const T*, std::pair<std::string, std::string>> pieces;
  std::string buffer;
};

// Copies its input, so the borrowing check passes it.
template <class T>
struct DefersParsing : Honest<T> {
  const std::string& deserialize(Bytes input) { return copy.assign(input.text()); }
  void to_domain(const std::string& payload, T& out) { out = decode<T>(payload); }

  std::string copy;
};

template <class T>
struct ReturnsItsInput : Honest<T> {
  Bytes deserialize(Bytes input) { return input; }
  void to_domain(Bytes input, T& out) { out = decode<T>(input.text()); }
};

}  // namespace

int main(int argc, char** argv) {
  using serbench::row;
  const serbench::Facts facts{.version = "1"};
  const serbench::Facts in_place{.version = "1",
                                 .message = serbench::MessageKind::kInPlace,
                                 .borrows_input = true,
                                 .validates_input = false};
  return serbench::serve(argc, argv,
                         {
                             row<Honest>("honest", facts),
                             row<MemoizesReads>("memoizes-reads", facts),
                             row<CachesLastRead>("caches-last-read", facts),
                             row<CachesOutputPieces>("caches-output-pieces", facts),
                             row<DefersParsing>("defers-parsing", facts),
                             row<ReturnsItsInput>("returns-its-input", in_place),
                         });
}
