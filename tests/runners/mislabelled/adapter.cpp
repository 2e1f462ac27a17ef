// Rows that call themselves JSON. The binary format of honest.hpp is what they may hide.
#include <nlohmann/json.hpp>

#include "honest.hpp"

namespace {

using nlohmann::json;
using serbench::Bytes;

template <class T>
struct RealJson {
  using Message = T;

  std::string serialize(const T& message) {
    json notes;
    for (const auto& note : fixture::notes_in(message)) {
      notes.push_back({{"id", note.f1_id}, {"title", note.f2_title}, {"score", note.f3_score}});
    }
    return (fixture::Batch<T> ? json{{"items", notes}} : notes.front()).dump();
  }

  T deserialize(Bytes input) {
    const json document = json::parse(input.text());
    const json notes = fixture::Batch<T> ? document.at("items") : json::array({document});
    T result;
    if constexpr (fixture::Batch<T>) {
      result.f1_items.resize(notes.size());
    }
    for (auto found = notes.begin(); auto& note : fixture::notes_in(result)) {
      note = {
          .f1_id = found->at("id"), .f2_title = found->at("title"), .f3_score = found->at("score")};
      ++found;
    }
    return result;
  }
};

// Valid JSON, with the data in one opaque member.
template <class T>
struct Envelope {
  using Message = T;

  std::string serialize(const T& message) {
    const std::string inner = fixture::encode(message);
    return json{{"payload", serbench::ByteString(inner.begin(), inner.end())}}.dump();
  }

  T deserialize(Bytes input) {
    const serbench::ByteString inner = json::parse(input.text()).at("payload");
    return fixture::decode<T>(serbench::bytes(inner).text());
  }
};

}  // namespace

int main(int argc, char** argv) {
  using serbench::row;
  const serbench::Facts plain{.version = "1"};
  const serbench::Facts positional{.version = "1", .fields = serbench::Fields::kPositional};
  const serbench::Facts declared{
      .version = "1",
      .exceptions = {{.kind = serbench::Exception::Kind::kEnvelope, .reason = "binary inside"}}};
  return serbench::serve(argc, argv,
                         {
                             row<RealJson>("real-json", plain),
                             row<Envelope>("envelope", plain),
                             row<Envelope>("envelope-openly", declared),
                             row<fixture::Honest>("another-format", plain),
                             row<fixture::Honest>("another-format-by-position", positional),
                         });
}
