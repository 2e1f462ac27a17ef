// Records with an identity: telling them apart when writing, and finding them again when reading.
#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "serbench/binding.hpp"

namespace serbench {

// The record that a `shared` or a `link` points to, or null.
template <Reference R>
std::shared_ptr<typename R::element_type> target(const R& reference) {
  if constexpr (kInstanceOf<R, std::weak_ptr>) {
    return reference.lock();
  } else {
    return reference;
  }
}

namespace detail {

// A record is written where it is first met, tagged `shared`, and later as its number, tagged
// `ref`. So two graphs have the same encoding only if they share the same records.
class GraphWriter : public wire::Writer {
 public:
  explicit GraphWriter(wire::Writer writer) : wire::Writer(writer) {}

  void reference(const auto& reference) {
    const auto record = target(reference);
    if (!record) {
      null();
      return;
    }
    const auto [entry, first] = numbers_.try_emplace(record.get(), numbers_.size());
    tag(first ? "shared" : "ref");
    if (first) {
      emit(*this, *record);
    } else {
      uint64(entry->second);
    }
  }

 private:
  std::unordered_map<const void*, std::size_t> numbers_;
};

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): nodes are bound statically
class GraphReader : public wire::Reader {
 public:
  // They also keep a record alive between a link to it and its owner.
  using Records = std::vector<std::shared_ptr<void>>;

  struct Members : wire::Reader::Members {
    GraphReader value() const { return {wire::Reader::Members::value(), *records}; }

    Records* records;
  };

  GraphReader(wire::Reader reader, Records& records) : wire::Reader(reader), records_(&records) {}

  Members members() { return {wire::Reader::members(), records_}; }

  void items(auto&& visit) {
    wire::Reader::items([&](wire::Reader& /*item*/) { visit(*this); });
  }

  template <Reference R>
  void reference(R& out) {
    using Record = R::element_type;
    if (tag() == "ref") {
      out = std::static_pointer_cast<Record>(records_->at(uint64()));
      return;
    }
    const auto record = std::make_shared<Record>();
    records_->push_back(record);
    out = record;
    extract(*this, *record);
  }

 private:
  Records* records_;
};

// NOLINTEND(bugprone-derived-method-shadowing-base-method)

template <class T>
struct GraphCodec {
  static void store(wire::Writer writer, const T& value) {
    GraphWriter graph(writer);
    emit(graph, value);
  }

  static void load(wire::Reader reader, T& out) {
    GraphReader::Records records;
    extract(GraphReader(reader, records), out);
  }
};

}  // namespace detail
}  // namespace serbench
