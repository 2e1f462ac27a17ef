// Adapters that break the timing contract, each in one way.
#include <functional>
#include <map>
#include <set>

#include "honest.hpp"
#include "streaming.hpp"

namespace {

using fixture::decode;
using fixture::encode;
using fixture::Honest;
using fixture::notes_in;
using serbench::Bytes;

std::size_t hash_payload(std::string_view payload) {
  return std::hash<std::string_view>()(payload);
}

template <class T>
struct CachesInPrepare : Honest<T> {
  using Message = std::string;

  Message to_message(const T& value) { return encode(value); }
  std::string serialize(const Message& message) { return message; }
};

template <class T>
struct MemoizesWrites : Honest<T> {
  const std::string& serialize(const T& message) {
    if (!written.contains(&message)) {
      written[&message] = encode(message);
    }
    return written.at(&message);
  }

  std::map<const T*, std::string> written;
};

template <class T>
struct MemoizesReads : Honest<T> {
  const T& deserialize(Bytes input) {
    const auto [entry, is_new] = results.try_emplace(hash_payload(input.text()));
    if (is_new) {
      entry->second = decode<T>(input.text());
    }
    return entry->second;
  }

  std::map<std::size_t, T> results;
};

template <class T>
struct ReturnsAStoredResult : Honest<T> {
  std::string serialize(const T& message) {
    std::string payload = encode(message);
    sources[hash_payload(payload)] = &message;
    return payload;
  }

  T deserialize(Bytes input) {
    const T* source = sources[hash_payload(input.text())];
    return source == nullptr ? T() : *source;
  }

  std::map<std::size_t, const T*> sources;
};

template <class T>
struct RepeatsOneInstance : Honest<T> {
  std::string serialize(T message) {
    std::ranges::fill(notes_in(message), notes_in(message).front());
    return encode(message);
  }
};

template <class T>
struct DropsAField : Honest<T> {
  std::string serialize(T message) {
    notes_in(message).back().f3_score = 0;
    return encode(message);
  }
};

// These two are correct on the first call for an input, which is all that a round trip sees.
template <class T>
struct SkipsWrites : Honest<T> {
  const std::string& serialize(const T& message) {
    if (seen.insert(&message).second) {
      payload = encode(message);
    }
    return payload;
  }

  std::set<const T*> seen;
  std::string payload;
};

template <class T>
struct SkipsReads : Honest<T> {
  T deserialize(Bytes input) {
    return ++call_counts[hash_payload(input.text())] > 2 ? T() : decode<T>(input.text());
  }

  std::map<std::size_t, int> call_counts;
};

// Correct for more calls than the audit makes.
template <class T>
struct StopsParsingLate : Honest<T> {
  T deserialize(Bytes input) { return ++calls > 2000 ? T() : decode<T>(input.text()); }

  int calls = 0;
};

template <class T>
struct Borrows : Honest<T> {
  struct Result {
    T rest;
    std::string_view title;
  };

  Result deserialize(Bytes input) {
    Result result{.rest = decode<T>(input.text())};
    const std::string title = std::exchange(notes_in(result.rest).front().f2_title, "");
    result.title = input.text().substr(input.text().find(title), title.size());
    return result;
  }

  void to_domain(const Result& result, T& out) {
    out = result.rest;
    notes_in(out).front().f2_title = result.title;
  }
};

template <class T>
struct IsLazy : Honest<T> {
  Bytes deserialize(Bytes input) { return input; }
  void to_domain(Bytes input, T& out) { out = decode<T>(input.text()); }
};

}  // namespace

int main(int argc, char** argv) {
  using serbench::row;
  const serbench::Facts plain{.version = "1"};
  const serbench::Facts borrowing{.version = "1", .borrows_input = true};
  const serbench::Facts native{.version = "1", .stream = serbench::StreamMode::kNative};
  const serbench::Facts adapted{.version = "1", .stream = serbench::StreamMode::kAdapted};
  return serbench::serve(argc, argv,
                         {
                             row<Honest>("honest", plain),
                             row<CachesInPrepare>("caches-in-prepare", plain),
                             row<MemoizesWrites>("memoizes-writes", plain),
                             row<MemoizesReads>("memoizes-reads", plain),
                             row<ReturnsAStoredResult>("returns-a-stored-result", plain),
                             row<RepeatsOneInstance>("repeats-one-instance", plain),
                             row<DropsAField>("drops-a-field", plain),
                             row<SkipsWrites>("skips-writes", plain),
                             row<SkipsReads>("skips-reads", plain),
                             row<StopsParsingLate>("stops-parsing-late", plain),
                             row<Borrows>("borrows", plain),
                             row<Borrows>("borrows-openly", borrowing),
                             row<IsLazy>("is-lazy", plain),
                             row<fixture::Streams>("streams", native),
                             row<fixture::BuffersWrites>("buffers-writes", native),
                             row<fixture::BuffersReads>("buffers-reads", native),
                             row<fixture::BuffersWrites>("buffers-openly", adapted),
                         });
}
