// Each row is for the type beside this file whose shape it needs.
#include "honest.hpp"
#include "planes.hpp"

namespace {

using fixture::Honest;
using fixture::notes_in;

template <class T>
concept Ledger = requires(T value) { notes_in(value).front().f1_price; };

template <class T>
std::vector<double> prices_of(const T& value) {
  std::vector<double> prices;
  for (const auto& row : notes_in(value)) {
    prices.push_back(row.f1_price);
  }
  return prices;
}

// Its message is a copy of the rows, so it has an end-to-end route of its own.
template <Ledger T>
struct ConvertsOnTheClock : Honest<T> {
  struct Message {
    T rows;
    std::vector<double> prices;
  };

  Message to_message(const T& value) { return {.rows = value}; }
  std::string serialize(const Message& message) { return fixture::encode(message.rows); }
};

template <Ledger T>
struct BuildsBatchesInPrepare : ConvertsOnTheClock<T> {
  ConvertsOnTheClock<T>::Message to_message(const T& value) { return {value, prices_of(value)}; }
};

template <Ledger T>
struct KeepsBatches : Honest<T> {
  std::string serialize(const T& value) {
    batches[&value] = prices_of(value);
    return fixture::encode(value);
  }

  std::map<const T*, std::vector<double>> batches;
};

template <Ledger T>
struct WritesOneColumn : Honest<T> {
  std::string serialize(T value) {
    for (auto& row : notes_in(value)) {
      row.f2_id = 0;
    }
    return fixture::encode(value);
  }
};

template <serbench::Graph T>
struct KeepsIdentity {
  using Message = T;
  static constexpr bool kKeepsIdentity = true;

  std::string serialize(const T& value) {
    return std::string(fixture::kMagic) + serbench::detail::EncodeDomain{}(value);
  }

  T deserialize(serbench::Bytes input) {
    T value;
    serbench::detail::load(input.text().substr(fixture::kMagic.size()), value);
    return value;
  }
};

template <class Record>
std::shared_ptr<Record> copy_of(const std::shared_ptr<Record>& record) {
  return std::make_shared<Record>(*record);
}

template <serbench::Graph T>
struct CopiesRegions : KeepsIdentity<T> {
  T deserialize(serbench::Bytes input) {
    T town = KeepsIdentity<T>::deserialize(input);
    for (auto& region : town.f1_regions) {
      region = copy_of(region);
    }
    return town;
  }
};

// The last person's next is a copy of the first, so every name along the way is right.
template <serbench::Graph T>
struct UnrollsTheRing : KeepsIdentity<T> {
  T deserialize(serbench::Bytes input) {
    T town = KeepsIdentity<T>::deserialize(input);
    const auto first = copy_of(town.f2_people.front());
    town.f2_people.back()->f2_next = first;
    owner = first;
    return town;
  }

  std::shared_ptr<void> owner;
};

// The floats alone, with four bytes after them.
template <serbench::Viewed T>
struct Views : Honest<T> {
  std::string serialize(const T& value) {
    const std::span values(value.f1_values);
    return std::string(serbench::bytes(values.data(), values.size_bytes()).text()) + "END.";
  }

  void deserialize_part(serbench::Bytes input, T::Part& out) {
    out.f1_values = {reinterpret_cast<const float*>(input.data()),
                     (input.size() / sizeof(float)) - 1};
  }
};

template <serbench::Viewed T>
struct ViewsACopy : Views<T> {
  void deserialize_part(serbench::Bytes input, T::Part& out) {
    Views<T>::deserialize_part(input, out);
    copy.assign_range(out.f1_values);
    out.f1_values = copy;
  }

  std::vector<float> copy;
};

}  // namespace

int main(int argc, char** argv) {
  using serbench::file_row;
  using serbench::row;
  const serbench::Facts facts{.version = "1"};
  return serbench::serve(argc, argv,
                         {
                             row<ConvertsOnTheClock>("converts-on-the-clock", facts),
                             row<BuildsBatchesInPrepare>("builds-batches-in-prepare", facts),
                             row<KeepsBatches>("keeps-batches", facts),
                             row<WritesOneColumn>("writes-one-column", facts),
                             row<KeepsIdentity>("keeps-identity", facts),
                             row<CopiesRegions>("copies-regions", facts),
                             row<UnrollsTheRing>("unrolls-the-ring", facts),
                             row<Views>("views", facts),
                             row<ViewsACopy>("views-a-copy", facts),
                             file_row<fixture::Selects>("selects", facts),
                             file_row<fixture::ReadsAll>("reads-all", facts),
                             file_row<fixture::Crashes>("crashes-on-a-file", facts),
                             file_row<fixture::Hangs>("hangs-on-a-file", facts),
                         });
}
