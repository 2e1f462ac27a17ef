// The two messages of the compliance cases. SBE's C++ has no reflection, so each is spelt out.
#pragma once

#include "codecs.hpp"
#include "framing.hpp"

namespace cases {

using compliance::SbeFixed;
using compliance::SbeVoyage;
using serbench::Value;

template <class N>
N integer(const Value& record, std::string_view name) {
  const Value& number = record.at(name);
  return number.is<std::int64_t>() ? static_cast<N>(number.as<std::int64_t>())
                                   : static_cast<N>(number.as<std::uint64_t>());
}

inline void put(const Value& value, SbeFixed& out) {
  out.i8(integer<std::int8_t>(value, "i8"))
      .i64(integer<std::int64_t>(value, "i64"))
      .u64(integer<std::uint64_t>(value, "u64"))
      .f64(value.at("f64").as<double>())
      .putCode(value.at("code").text())
      .tide(compliance::Tide::get(integer<std::uint8_t>(value, "tide")))
      .draught(value.at("draught").is<Value::Null>() ? SbeFixed::draughtNullValue()
                                                     : integer<std::int16_t>(value, "draught"));
}

inline Value get(SbeFixed& in) {
  return Value::Map{
      {"i8", in.i8()},
      {"i64", in.i64()},
      {"u64", in.u64()},
      {"f64", in.f64()},
      {"code", in.getCodeAsString()},
      {"tide", static_cast<int>(in.tide())},
      {"draught", in.draught() == SbeFixed::draughtNullValue() ? Value() : Value(in.draught())}};
}

inline void put(const Value& value, SbeVoyage& out) {
  const auto& legs = value.at("legs").as<Value::List>();
  out.number(integer<std::int32_t>(value, "number"));
  for (auto& leg = out.legsCount(static_cast<std::uint16_t>(legs.size()));
       const Value& given : legs) {
    const auto& stops = given.at("stops").as<Value::List>();
    leg.next().miles(integer<std::uint16_t>(given, "miles"));
    auto& stop = leg.stopsCount(static_cast<std::uint16_t>(stops.size()));
    for (const Value& each : stops) {
      stop.next().hours(integer<std::int8_t>(each, "hours"));
    }
  }
  out.putNote(value.at("note").text());
}

inline Value get(SbeVoyage& in) {
  Value::List legs;
  in.legs().forEach([&](auto& leg) {
    Value::List stops;
    leg.stops().forEach(
        [&](auto& stop) { stops.emplace_back(Value::Map{{"hours", stop.hours()}}); });
    legs.emplace_back(Value::Map{{"miles", leg.miles()}, {"stops", stops}});
  });
  return Value::Map{{"number", in.number()}, {"legs", legs}, {"note", in.getNoteAsString()}};
}

class Adapter {
 public:
  using Message = Value;

  static Adapter from_schema(const Value& schema) {
    const Value* root = schema.find("root");
    if (root == nullptr || (root->text() != "SbeFixed" && root->text() != "SbeVoyage")) {
      serbench::unsupported("codecs are generated only for the messages of cases.xml");
    }
    Adapter adapter;
    adapter.fixed_ = root->text() == "SbeFixed";
    return adapter;
  }

  serbench::Bytes serialize(const Value& value) {
    const auto fill = [&](auto& message) { put(value, message); };
    return fixed_ ? writer_.write<SbeFixed>(fill) : writer_.write<SbeVoyage>(fill);
  }

  Value deserialize(serbench::Bytes input) const {
    Value value;
    const auto use = [&](auto& message) { value = get(message); };
    fixed_ ? framing::read<SbeFixed>(input, use) : framing::read<SbeVoyage>(input, use);
    return value;
  }

 private:
  bool fixed_ = false;
  framing::Writer writer_;
};

}  // namespace cases
