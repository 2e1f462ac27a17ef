// The value encoding: decode, encode and Reader agree on what is a value, and on which.
#include "serbench/wire.hpp"

#include <optional>
#include <stdexcept>

#include "target.hpp"

namespace {

using namespace serbench;

// Through the calls that `extract` makes, where the value has a shape that they serve.
void copy_value(wire::Reader from, wire::Writer& to) {
  std::vector<double> packed;
  if (from.is_null()) {
    to.null();
    return;
  }
  switch (from.kind()) {
    case Kind::kBool:
      to.boolean(from.boolean());
      break;
    case Kind::kInt:
      to.int64(from.int64());
      break;
    case Kind::kUint:
      to.uint64(from.uint64());
      break;
    case Kind::kFloat:
      to.float64(from.float64());
      break;
    case Kind::kString:
      to.string(from.string());
      break;
    case Kind::kBytes:
      to.bytes(from.bytes());
      break;
    case Kind::kList:
      if (from.numbers(packed)) {
        to.numbers(std::span<const double>(packed));
      } else {
        Value::List list;
        from.items([&](wire::Reader item) { list.push_back(item.value()); });
        to.value(list);
      }
      break;
    case Kind::kMap: {
      Value::Map map;
      for (auto members = from.members(); members.next();) {
        map.emplace_back(members.key(), members.value().value());
      }
      to.value(map);
      break;
    }
    default:
      to.value(from.value());
  }
}

std::optional<std::string> unless_malformed(const auto& read) {
  try {
    return read();
  } catch (const std::runtime_error& error) {
    ensure(std::string_view(error.what()).starts_with("malformed value"));
    return {};
  }
}

}  // namespace

void fuzz(std::string_view input) {
  const std::optional encoded = unless_malformed([&] { return wire::encode(wire::decode(input)); });
  if (encoded) {
    // Not the same bytes, since a small `u` comes back as an `i`.
    ensure(encoded->size() == input.size());
    ensure(wire::encode(wire::decode(*encoded)) == *encoded);
  }
  const std::optional copied = unless_malformed([&] {
    std::string output;
    wire::Writer writer(output);
    copy_value(wire::Reader(input), writer);
    return output;
  });
  if (copied && input.empty()) {
    ensure(copied == encoded);
  }
}
