#include "datasets/type_reader.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "datasets/array_options.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

template <class N>
Range<N> read_range(const Yaml& node, const std::string& key, Range<N> fallback, Range<N> limits) {
  if (!node.has(key)) {
    return fallback;
  }
  const std::vector<Yaml> bounds = node.at(key).items();
  if (bounds.empty() || bounds.size() > 2) {
    node.at(key).fail_expected("a number or [low, high]");
  }
  const N low = bounds.front().between(limits.low, limits.high);
  return {low, bounds.back().between(low, limits.high)};
}

template <class N>
Range<std::uint64_t> read_integers(const Yaml& node, Range<std::uint64_t> fallback) {
  using Limits = std::numeric_limits<N>;
  const Range<N> range =
      read_range<N>(node, "range", {static_cast<N>(fallback.low), static_cast<N>(fallback.high)},
                    {Limits::lowest(), Limits::max()});
  return {static_cast<std::uint64_t>(range.low), static_cast<std::uint64_t>(range.high)};
}

Range<std::uint64_t> read_size(const Yaml& node, const std::string& key,
                               Range<std::uint64_t> fallback) {
  return read_range<std::uint64_t>(node, key, fallback, {0, kMaxTypeSize});
}

double read_chance(const Yaml& node, const std::string& key, double fallback = 0) {
  return node.has(key) ? node.at(key).between(0.0, 1.0) : fallback;
}

std::vector<std::string> list_option_keys(TypeKind kind) {
  using enum TypeKind;
  switch (kind) {
    case kBool:
      return {"chance"};
    case kF32:
    case kF64:
      return {"range", "decimals"};
    case kString:
      return {"length", "choices", "otherwise", "words", "vocabulary", "skew"};
    case kBytes:
      return {"length", "skew"};
    case kEnum:
      return {"symbols", "skew"};
    case kRecord:
      return {"fields"};
    case kTuple:
    case kUnion:
      return {"of"};
    case kList:
      return {"of", "count", "repeat", "skew"};
    case kArray:
      return {"of", "shape", "filled", "positions", "mask_of", "include"};
    case kShared:
      return {"of", "distinct"};
    case kLink:
      return {};
    case kMap:
      return {"of", "count", "keys", "skew"};
    default:
      return {"range", "skew"};
  }
}

// Maps all kinds that JSON cannot distinguish to the same representative.
TypeKind get_representative_kind(TypeKind kind) {
  using enum TypeKind;
  if (is_number(kind)) {
    return kI32;
  }
  if (kind == kBytes || kind == kEnum) {
    return kString;
  }
  if (kind == kList || kind == kArray) {
    return kTuple;
  }
  return kind == kMap || kind == kShared || kind == kLink ? kRecord : kind;
}

class TypeReader {
 public:
  // `allowed_keys` are the keys that the node's parent allows, besides the options of its kind.
  Type read(const Yaml& node, std::vector<std::string> allowed_keys = {}) {
    if (++depth_ > kMaxTypeDepth || ++field_count_ > kMaxTypeFields) {
      node.fail(fmt::format("the type exceeds the limit of {} nesting levels or {} fields",
                            kMaxTypeDepth, kMaxTypeFields));
    }
    Type type;
    type.kind = read_kind(node);
    type.generator = get_default_options(type.kind);
    if (!node.is_scalar()) {
      allowed_keys.append_range(list_option_keys(type.kind));
      allowed_keys.append_range(std::vector<std::string>{"type", "nullable"});
      node.allow(allowed_keys);
    }
    type.generator.skew = node.get("skew", false);
    read_options(node, type);
    --depth_;
    if (!node.has("nullable")) {
      return type;
    }
    Type nullable{.kind = TypeKind::kNullable,
                  .generator = {.chance = read_chance(node, "nullable")}};
    nullable.members.push_back({.type = std::move(type)});
    return nullable;
  }

 private:
  static TypeKind read_kind(const Yaml& node) {
    if (node.has("fields") && !node.has("type")) {
      return TypeKind::kRecord;
    }
    const Yaml name_node = node.is_scalar() ? node : node.at("type");
    const std::vector<std::string> type_names(kind_names().begin(), kind_names().end() - 1);
    const auto found = std::ranges::find(type_names, to_lower(name_node.as<std::string>()));
    if (found == type_names.end()) {
      name_node.fail(format_unknown_name("type", name_node.as<std::string>(), type_names));
    }
    return static_cast<TypeKind>(found - type_names.begin());
  }

  void read_options(const Yaml& node, Type& type) {
    using enum TypeKind;
    GeneratorOptions& options = type.generator;
    switch (type.kind) {
      case kBool:
        options.chance = read_chance(node, "chance", options.chance);
        break;
      case kI32:
        options.integers = read_integers<std::int32_t>(node, options.integers);
        break;
      case kU64:
        options.integers = read_integers<std::uint64_t>(node, options.integers);
        break;
      case kI64:
      case kTimestamp:
        options.integers = read_integers<std::int64_t>(node, options.integers);
        break;
      case kF32:
      case kF64:
        read_float_options(node, type);
        break;
      case kString:
        options.vocabulary = node.list("vocabulary");
        options.choices = node.list("choices");
        options.chance = read_chance(node, "otherwise");
        if (node.has("words") && options.vocabulary.empty()) {
          node.fail("'words' requires 'vocabulary'");
        }
        options.size = read_size(node, options.vocabulary.empty() ? "length" : "words", {3, 12});
        break;
      case kBytes:
        options.size = read_size(node, "length", {16, 16});
        break;
      case kEnum:
        type.symbols = node.list("symbols");
        if (type.symbols.empty() ||
            std::set(type.symbols.begin(), type.symbols.end()).size() != type.symbols.size()) {
          node.fail("an enum requires 'symbols', without duplicates");
        }
        break;
      case kRecord:
        for (const auto& [name, field] : node.at("fields").members()) {
          type.members.push_back({.name = name,
                                  .type = read(field, {"absent"}),
                                  .omittable = field.has("absent"),
                                  .chance_absent = read_chance(field, "absent")});
          check_mask(field, type);
        }
        break;
      case kTuple:
      case kUnion:
        read_items(node.at("of"), type);
        break;
      case kShared:
        read_shared(node, type);
        break;
      case kLink:
        if (shared_depth_ == 0) {
          node.fail("a 'link' must be inside the 'shared' record that it points to");
        }
        break;
      default:
        read_container(node, type);
    }
  }

  static void read_float_options(const Yaml& node, Type& type) {
    const double max_magnitude =
        type.kind == TypeKind::kF32 ? std::numeric_limits<float>::max() : 1e290;
    type.generator.reals =
        read_range<double>(node, "range", type.generator.reals, {-max_magnitude, max_magnitude});
    type.generator.decimals = node.has("decimals") ? node.at("decimals").between(0, 15) : -1;
  }

  void read_items(const Yaml& items, Type& type) {
    std::set<TypeKind> kinds;
    for (const Yaml& item : items.items()) {
      type.members.push_back({.type = read(item)});
      const TypeKind kind = type.members.back().type.kind;
      if (type.kind == TypeKind::kUnion && (kind == TypeKind::kUnion || item.has("nullable") ||
                                            !kinds.insert(get_representative_kind(kind)).second)) {
        item.fail(
            "a union takes at most one each of bool, number, text, list or tuple, and record or "
            "map; put 'nullable' on the union itself");
      }
    }
    if (type.members.empty()) {
      items.fail_expected("at least one type");
    }
  }

  void read_shared(const Yaml& node, Type& type) {
    ++shared_depth_;
    type.members.push_back({.type = read(node.at("of"))});
    --shared_depth_;
    if (type.element().kind != TypeKind::kRecord) {
      node.at("of").fail_expected("a record for 'shared'");
    }
    if (node.has("distinct")) {
      type.generator.distinct = node.at("distinct").between<std::uint64_t>(1, kMaxTypeSize);
    }
  }

  void read_container(const Yaml& node, Type& type) {
    type.members.push_back({.type = read(node.at("of"))});
    type.generator.size = read_size(node, "count", {0, 8});
    type.generator.chance = read_chance(node, "repeat");
    type.generator.choices = node.list("keys");
    if (type.kind != TypeKind::kArray) {
      return;
    }
    if (!is_number(type.element().kind)) {
      node.at("of").fail_expected("a number type for 'array' (use 'list' for other types)");
    }
    std::uint64_t count = 1;
    for (const Yaml& extent : node.at("shape").items()) {
      type.shape.push_back(extent.between<std::uint64_t>(1, kMaxTypeSize / count));
      count *= type.shape.back();
    }
    type.generator.size = {count, count};
    if (node.has("filled")) {
      const std::uint64_t width = type.shape.empty() ? 0 : type.shape.back();
      type.generator.filled = read_range<std::uint64_t>(node, "filled", {}, {0, width});
    }
    read_array_options(node, type);
  }

  int depth_ = 0;
  int shared_depth_ = 0;
  std::size_t field_count_ = 0;
};

}  // namespace

Type read_type(const Yaml& node, std::vector<std::string> other_keys) {
  return TypeReader().read(node, std::move(other_keys));
}

GeneratorOptions get_default_options(TypeKind kind) {
  using enum TypeKind;
  switch (kind) {
    case kBool:
      return {.chance = 0.5};
    case kI32:
    case kI64:
      return {.integers = {0, 1'000'000}};
    case kU64:
      return {.integers = {0, ~std::uint64_t{0}}};
    case kTimestamp:
      return {.integers = {1'600'000'000'000, 1'800'000'000'000}};
    case kF32:
    case kF64:
      return {.reals = {0, 1000}};
    default:
      return {};
  }
}

}  // namespace serbench
