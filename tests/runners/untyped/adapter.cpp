// A format whose bytes are the protocol's own value encoding. A row's name, up to any dot, picks
// its fault; so does an input that spells one.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <serbench/serbench.hpp>

namespace {

using serbench::Value;

std::string_view fault;

void misbehave(std::string_view how) {
  if (how == "crash") {
    std::abort();
  }
  if (how == "hang") {
    pause();
  }
  if (how == "throw") {
    throw std::logic_error("a slip in the adapter");
  }
  if (how == "unsupported") {
    serbench::unsupported("no way to hold it");
  }
  if (how == "rejects-all") {
    serbench::reject("no");
  }
}

// Exchanges single and double quotes.
std::string swap_quotes(std::string text) {
  std::ranges::transform(text, text.begin(), [](char character) {
    return character == '"' ? '\'' : character == '\'' ? '"' : character;
  });
  return text;
}

template <class T>
struct Untyped {
  using Message = T;

  std::string serialize(const T& message) {
    misbehave(fault);
    std::string payload = serbench::detail::EncodeDomain{}(message);
    if (fault == "read-only") {
      serbench::unsupported("it has no writer");
    }
    if (fault == "miswrites-quotes" || fault == "swaps-quotes") {
      payload = swap_quotes(payload);
    }
    if (fault == "garbles") {
      return serbench::wire::encode("garbled");
    }
    // Only a lenient reader takes this.
    return fault == "dialect" ? "!" + payload : payload;
  }

  T deserialize(serbench::Bytes input) {
    std::string_view text = input.text();
    misbehave(fault);
    misbehave(text);
    if ((fault == "dialect" || fault == "lenient") && text.starts_with('!')) {
      text.remove_prefix(1);
    }
    if (fault == "accepts-all" || fault == "misreads") {
      return {};
    }
    try {
      const bool swaps_quotes = fault == "misreads-quotes" || fault == "swaps-quotes";
      return swaps_quotes ? parse(swap_quotes(std::string(text))) : parse(text);
    } catch (const std::runtime_error& error) {
      serbench::reject(error.what());
    }
  }

  static T parse(std::string_view text) {
    if constexpr (std::same_as<T, Value>) {
      return serbench::wire::decode(text);
    } else {
      T value;
      serbench::extract(serbench::wire::Reader(text), value);
      return value;
    }
  }
};

}  // namespace

int main(int argc, char** argv) {
  const std::string name = argc > 1 ? argv[1] : "";
  fault = std::string_view(name).substr(0, name.find('.'));
  if (fault == "dies-at-start") {
    std::abort();
  }
  const serbench::Facts facts{.version = "7", .claims = {"compact"}};
  return serbench::serve(argc, argv, {serbench::row<Untyped>(name, facts)});
}
