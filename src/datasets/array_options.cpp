#include "datasets/array_options.hpp"

#include <algorithm>
#include <span>

#include "support/yaml.hpp"

namespace serbench {
namespace {

template <class N>
void apply_array_options(const Type& array, std::vector<N>& numbers, Random& random) {
  const GeneratorOptions& options = array.generator;
  const std::size_t width = array.shape.empty() ? 1 : array.shape.back();
  for (std::size_t index = 0; options.positions && index < numbers.size(); ++index) {
    numbers[index] = static_cast<N>(index % width);
  }
  for (std::size_t row = 0; options.filled && row < numbers.size(); row += width) {
    const std::size_t filled_count =
        options.filled->low + random.next_integer(options.filled->high - options.filled->low);
    std::ranges::fill(std::span(numbers).subspan(row + filled_count, width - filled_count), N{});
  }
  // Each value goes in its own segment, so that none overwrites another.
  for (std::size_t index = 0; index < options.include.size(); ++index) {
    const std::size_t segment_size = numbers.size() / options.include.size();
    numbers[(index * segment_size) + random.next_integer(segment_size - 1)] =
        static_cast<N>(options.include[index]);
  }
}

}  // namespace

void read_array_options(const Yaml& node, Type& array) {
  GeneratorOptions& options = array.generator;
  options.positions = node.get("positions", false);
  options.mask_of = node.get<std::string>("mask_of", "");
  options.include = node.list<double>("include");
  const TypeKind kind = array.element().kind;
  if (!options.include.empty() && ((kind != TypeKind::kF32 && kind != TypeKind::kF64) ||
                                   options.include.size() > options.size.low)) {
    node.at("include").fail(
        "'include' requires an array of f32 or f64 with at least as many elements");
  }
}

void check_mask(const Yaml& node, const Type& record) {
  const Type& mask = record.members.back().type;
  const auto earlier = std::span(record.members).first(record.members.size() - 1);
  const auto source = std::ranges::find(earlier, mask.generator.mask_of, &Member::name);
  if (node.has("mask_of") && (source == earlier.end() || source->omittable ||
                              source->type.kind != mask.kind || source->type.shape != mask.shape)) {
    node.at("mask_of").fail_expected("an earlier field that is an array of the same shape");
  }
}

void shape_numbers(const Type& array, Numbers& numbers, Random& random) {
  std::visit([&](auto& list) { apply_array_options(array, list, random); }, numbers);
}

void mask_numbers(const Numbers& source, Numbers& mask) {
  std::visit(
      []<class N>(const auto& from, std::vector<N>& to) {
        std::ranges::transform(from, to.begin(), [](auto number) { return N(number != 0); });
      },
      source, mask);
}

}  // namespace serbench
