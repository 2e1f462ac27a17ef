#include "datasets/part.hpp"

#include <algorithm>
#include <span>

#include "support/names.hpp"
#include "support/yaml.hpp"

namespace serbench {
namespace {

using Extents = std::span<const std::uint64_t>;

const Member& get_named_field(const Yaml& node, const std::string& name, const Type& root) {
  std::vector<std::string> known;
  for (const Member& field : root.members) {
    if (root.kind == TypeKind::kRecord && field.name == name) {
      return field;
    }
    known.push_back(field.name);
  }
  node.fail(format_unknown_name("field", name, known));
}

Part::Window read_window(const Yaml& node, const Type& root) {
  const auto members = node.members();
  if (members.size() != 1) {
    node.fail_expected("one field, as in {values: [[64, 191], [128, 383]]}");
  }
  const auto& [name, ranges] = members.front();
  const Member& field = get_named_field(ranges, name, root);
  if (field.type.kind != TypeKind::kArray || field.omittable ||
      ranges.items().size() != field.type.shape.size() || field.type.shape.empty()) {
    ranges.fail(
        "'window' requires an array field that is never absent, and one [first, last] per "
        "dimension");
  }
  Part::Window window{.field = name};
  for (const Yaml& range : ranges.items()) {
    const std::vector<Yaml> bounds = range.items();
    if (bounds.size() != 2) {
      range.fail_expected("[first, last]");
    }
    const std::uint64_t max_index = field.type.shape[window.start.size()] - 1;
    const auto first = bounds.front().between<std::uint64_t>(0, max_index);
    window.start.push_back(first);
    window.count.push_back(bounds.back().between(first, max_index) - first + 1);
  }
  return window;
}

template <class N>
void copy_window(std::span<const N> all, Extents shape, Extents start, Extents count,
                 std::vector<N>& out) {
  if (shape.size() == 1) {
    out.append_range(all.subspan(start.front(), count.front()));
    return;
  }
  const std::size_t stride = all.size() / shape.front();
  for (std::size_t index = start.front(); index < start.front() + count.front(); ++index) {
    copy_window(all.subspan(index * stride, stride), shape.subspan(1), start.subspan(1),
                count.subspan(1), out);
  }
}

Numbers extract_window(const DataType& type, const Numbers& numbers) {
  const Part::Window& window = *type.part.window;
  const Type& array = std::ranges::find(type.root.members, window.field, &Member::name)->type;
  return std::visit(
      [&]<class N>(const std::vector<N>& all) -> Numbers {
        std::vector<N> out;
        copy_window<N>(all, array.shape, window.start, window.count, out);
        return out;
      },
      numbers);
}

}  // namespace

Part read_part(const Yaml& file, const Type& root) {
  if (std::ranges::count(std::array{file.has("project"), file.has("window"), file.has("view")},
                         true) > 1) {
    file.fail("'project', 'window' and 'view' are mutually exclusive");
  }
  Part part{.columns = file.list("project")};
  for (const std::string& column : part.columns) {
    get_named_field(file.at("project"), column, root);
  }
  if (file.has("window")) {
    part.window = read_window(file.at("window"), root);
  }
  if (file.has("view")) {
    part.view = file.text("view");
    const Yaml view = file.at("view");
    const Member& field = get_named_field(view, *part.view, root);
    if (field.type.kind != TypeKind::kArray || field.omittable) {
      view.fail_expected("an array field that is never absent");
    }
  }
  if (!part.is_whole() && collect_features(root).contains(kind_name(TypeKind::kShared))) {
    file.fail("'project', 'window' and 'view' cannot be used with shared records");
  }
  return part;
}

Value extract_part(const DataType& type, const Value& instance) {
  const Part& part = type.part;
  Value::Map fields;
  for (const auto& [name, member] : instance.as<Value::Map>()) {
    if (part.window && name.text() == part.window->field) {
      fields.emplace_back(name, extract_window(type, member.as<Numbers>()));
    } else if (part.columns.empty() || std::ranges::contains(part.columns, name.text())) {
      fields.emplace_back(name, member);
    }
  }
  return fields;
}

Value array_layout(const DataType& type) {
  Value::Map arrays;
  for (const Member& field : type.root.members) {
    if (field.type.kind != TypeKind::kArray) {
      continue;
    }
    Value::Map layout{{"shape", Numbers(field.type.shape)}};
    if (const auto& window = type.part.window; window && window->field == field.name) {
      layout.emplace_back("start", Numbers(window->start));
      layout.emplace_back("count", Numbers(window->count));
    }
    arrays.emplace_back(field.name, std::move(layout));
  }
  return arrays.empty() ? Value() : Value(Value::Map{{"arrays", std::move(arrays)}});
}

}  // namespace serbench
