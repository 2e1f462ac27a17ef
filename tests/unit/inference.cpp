#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <boost/algorithm/string/replace.hpp>

#include "datasets/fidelity.hpp"
#include "datasets/generate.hpp"
#include "input/inference/conform.hpp"
#include "input/inference/infer.hpp"
#include "input/path.hpp"
#include "input/plain.hpp"
#include "input/user_data.hpp"
#include "serbench/wire.hpp"
#include "support/csv_row.hpp"
#include "values.hpp"

namespace serbench::test {
namespace {

// Short, so that keys recur, and made of what means something to YAML, CSV or a path.
std::string generate_special_text(Random& random) {
  static const std::vector<std::string> pieces{"a",  "A",    "s", "1", " ", ".",   "\"",
                                               "\\", "[",    "]", "*", "$", ": ",  "\n",
                                               "é",  "null", ",", "#", "~", {'\0'}};
  std::string text;
  for (std::uint64_t left = random.next_skewed_integer(3); left > 0; --left) {
    text += pieces[random.next_integer(pieces.size() - 1)];
  }
  return text;
}

Value generate_plain_value(Random& random, int depth) {
  const std::uint64_t bits = random.next_skewed_integer(~std::uint64_t{0});
  const Value::List scalars{Value(),
                            random.next_bool(0.5),
                            bits,
                            static_cast<std::int64_t>(~bits),
                            Value::BigInt{"1" + std::string(20, bits % 2 == 0 ? '0' : '7')},
                            random.fraction(),
                            generate_special_text(random)};
  if (depth == 0 || random.next_bool(0.3)) {
    return scalars[random.next_integer(scalars.size() - 1)];
  }
  Value::List list(random.next_integer(3));
  Value::Map map;
  for (Value& item : list) {
    item = generate_plain_value(random, depth - 1);
    map.emplace_back(generate_special_text(random), item);
  }
  Value value = random.next_bool(0.4) ? Value(list) : Value(map);
  input::remove_duplicate_keys(value);
  return value;
}

struct Inferred {
  Value::List values;
  DataType type{.counts = {1}};

  explicit Inferred(std::uint64_t seed) {
    Random random(seed, "inference");
    input::Values all;
    values.resize(1 + random.next_skewed_integer(20));
    for (Value& value : values) {
      value = Value::Map{{"top", generate_plain_value(random, 3)}};
      all.push_back(&value);
    }
    type.root = input::infer(all, nullptr, "test").type;
  }
};

// An integer may come back as the double or the text that has its digits.
bool is_equivalent(const Value& plain, const Value& typed) {
  if (typed.is<Numbers>()) {
    return is_equivalent(plain, unpack(typed.as<Numbers>()));
  }
  if (plain.is<Value::List>() && typed.is<Value::List>()) {
    return std::ranges::equal(plain.as<Value::List>(), typed.as<Value::List>(), is_equivalent);
  }
  if (plain.is<Value::Map>() && typed.is<Value::Map>()) {
    return plain.as<Value::Map>().size() == typed.as<Value::Map>().size() &&
           std::ranges::all_of(plain.as<Value::Map>(), [&](const auto& member) {
             return is_equivalent(member.second, typed.at(member.first.text()));
           });
  }
  if (input::get_value_kind(plain) == input::ValueKind::kNumber && !plain.is<double>()) {
    const std::string digits =
        plain.is<Value::BigInt>() ? plain.as<Value::BigInt>().digits : format_truncated(plain);
    if (typed.is<double>()) {
      return fmt::format("{:.0f}", typed.as<double>()) == digits;
    }
    return (typed.is<std::string>() ? typed.text() : format_truncated(typed)) == digits;
  }
  return !find_difference(plain, typed);
}

bool has_same_structure(const Type& left, const Type& right) {
  return left.kind == right.kind &&
         std::ranges::equal(left.members, right.members, [](const Member& a, const Member& b) {
           return a.name == b.name && a.omittable == b.omittable &&
                  has_same_structure(a.type, b.type);
         });
}

RC_GTEST_PROP(Inference, TheInferredTypeHoldsEveryValue, (std::uint64_t seed)) {
  const Inferred inferred(seed);
  for (const Value& value : inferred.values) {
    RC_ASSERT(is_equivalent(value, conform(value, inferred.type.root, "test")));
  }
}

RC_GTEST_PROP(Inference, ATypeFileLoadsBackToTheSameSchema, (std::uint64_t seed)) {
  const DataType type = Inferred(seed).type;
  const DataType loaded = type_of(type_file_text(type));
  RC_ASSERT(has_same_structure(loaded.root, type.root));
  RC_ASSERT(type_file_text(loaded) == type_file_text(type));
}

RC_GTEST_PROP(Inference, AGeneratedInstanceConformsAsItIs, (std::uint64_t seed)) {
  const Type type = Inferred(seed).type.root;
  Random random(seed, "instance");
  const Value instance = generate(type, random);
  RC_ASSERT(wire::encode(conform(instance, type, "test")) == wire::encode(instance));
}

RC_GTEST_PROP(Inference, AFormattedPathParsesBack, (std::uint64_t seed)) {
  using input::Step;
  Random random(seed, "path");
  input::Steps steps(random.next_integer(4));
  for (Step& step : steps) {
    if (random.next_bool(0.8)) {
      step = random.next_bool(0.8) ? Step::make_key(generate_special_text(random))
                                   : Step::make_index(random.next_integer(20));
    }
  }
  const auto parts = [](const Step& step) { return std::tie(step.kind, step.key, step.index); };
  RC_ASSERT(std::ranges::equal(input::Path("", format_path(steps)).steps, steps, {}, parts, parts));
}

RC_GTEST_PROP(Inference, ACsvRowSplitsIntoTheCellsThatWereWritten, (std::uint64_t seed)) {
  Random random(seed, "row");
  std::vector<std::string> cells(1 + random.next_integer(5));
  std::string text;
  for (std::string& cell : cells) {
    cell = generate_special_text(random);
    const bool quoted = cell.find_first_of("\",\n") != std::string::npos || random.next_bool(0.3);
    text += &cell == cells.data() ? "" : ",";
    text += quoted ? '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"' : cell;
  }
  const std::size_t lines = std::ranges::count(text += '\n', '\n');
  boost::replace_all(text, "\n",
                     std::vector<std::string>{"\n", "\r\n", "\r"}[random.next_integer(2)]);
  const std::string more = text + "next";
  CsvRow row;
  row.parse(more, {});
  RC_ASSERT(std::ranges::equal(row.cells, cells, {}, &CsvCell::get_text));
  RC_ASSERT(row.byte_count == text.size() && row.newline_count == lines);
}

}  // namespace
}  // namespace serbench::test
