// A record batch into rows, reusing the buffers that the rows already have.
#pragma once

#include <arrow/util/bit_util.h>

#include <serbench/extract.hpp>

#include "layout.hpp"

namespace columns {

// Fills the cells from the array's values at `first` and after.
template <class V>
void read_cells(const arrow::ArrayData& array, std::int64_t first, Cells<V> cells);

template <class Row>
void read_fields(const arrow::ArrayDataVector& arrays, std::int64_t first, Cells<Row> rows) {
  auto array = arrays.begin();
  serbench::for_each_field(rows[0], [&](auto /*field*/, auto& member) {
    read_cells(**array++, first, rows.of(member));
  });
}

template <class V>
void read_items(const arrow::ArrayData& array, std::int32_t begin, std::size_t count, V& cell) {
  if constexpr (serbench::Enum<V>) {
    cell = serbench::detail::from_symbol<V>({array.GetValues<char>(2, begin), count});
  } else if constexpr (Text<V>) {
    cell.assign_range(std::span(array.GetValues<std::uint8_t>(2, begin), count));
  } else if constexpr (serbench::NumberSpan<V>) {
    cell = {array.child_data.front()->GetValues<typename V::value_type>(1) + begin, count};
  } else if constexpr (serbench::NumberList<V>) {
    const auto* items = array.child_data.front()->GetValues<typename V::value_type>(1) + begin;
    cell.assign(items, items + count);
  } else if constexpr (std::same_as<V, std::vector<bool>>) {
    cell.clear();
    for (bool flag = false; cell.size() < count; cell.push_back(flag)) {
      read_cells(*array.child_data.front(), begin + std::ssize(cell), Cells{&flag});
    }
  } else {
    cell.resize(count);
    if (count > 0) {
      read_cells(*array.child_data.front(), begin, Cells{cell.data(), count});
    }
  }
}

inline void read_strings(const arrow::ArrayData& array, std::int64_t first,
                         Cells<std::string> cells) {
  const std::int32_t* ends = array.GetValues<std::int32_t>(1) + first;
  const char* text = array.GetValues<char>(2, 0);
  for (std::size_t index = 0; index < cells.count; ++index) {
    const auto size = static_cast<std::size_t>(ends[index + 1] - ends[index]);
    cells[index].resize_and_overwrite(size, [&](char* out, std::size_t /*room*/) {
      std::copy_n(text + ends[index], size, out);
      return size;
    });
  }
}

template <class V>
void read_optional(const arrow::ArrayData& array, std::int64_t index, std::optional<V>& cell) {
  if (array.IsNull(index)) {
    cell.reset();
  } else if constexpr (serbench::Optional<V>) {
    read_optional(*array.child_data.front(), array.offset + index, serbench::engage(cell));
  } else {
    read_cells(array, index, Cells{&serbench::engage(cell)});
  }
}

template <class V>
void read_cells(const arrow::ArrayData& array, std::int64_t first, Cells<V> cells) {
  if constexpr (serbench::Struct<V>) {
    read_fields(array.child_data, array.offset + first, cells);
  } else if constexpr (std::same_as<V, std::string>) {
    read_strings(array, first, cells);
  } else if constexpr (serbench::Number<V>) {
    const V* numbers = array.GetValues<V>(1) + first;
    for (std::size_t index = 0; index < cells.count; ++index) {
      cells[index] = numbers[index];
    }
  } else {
    for (std::size_t index = 0; index < cells.count; ++index, ++first) {
      if constexpr (serbench::Optional<V>) {
        read_optional(array, first, cells[index]);
      } else if constexpr (std::same_as<V, bool>) {
        cells[index] = arrow::bit_util::GetBit(array.buffers[1]->data(),
                                               static_cast<std::uint64_t>(array.offset + first));
      } else {
        const std::int32_t* ends = array.GetValues<std::int32_t>(1) + first;
        read_items(array, ends[0], static_cast<std::size_t>(ends[1] - ends[0]), cells[index]);
      }
    }
  }
}

// Names and nullability may differ, since Parquet and ORC keep neither everywhere.
inline bool same_layout(const arrow::FieldVector& one, const arrow::FieldVector& other) {
  return std::ranges::equal(one, other, [](const auto& field, const auto& counterpart) {
    return field->type()->id() == counterpart->type()->id() &&
           same_layout(field->type()->fields(), counterpart->type()->fields());
  });
}

// The batch has as many rows, and their layout.
template <class Row>
void read_rows(const arrow::RecordBatch& batch, std::span<Row> rows) {
  // Once the rows come from memory, only short blocks visit them as evenly as prefetchers need.
  constexpr std::size_t kCachedBytes = std::size_t{8} << 20U;
  const std::size_t block = rows.size_bytes() > kCachedBytes ? 8 : kBlockRows;
  for (std::size_t first = 0; first < rows.size(); first += block) {
    read_fields(batch.column_data(), static_cast<std::int64_t>(first),
                Cells{&rows[first], std::min(block, rows.size() - first)});
  }
}

}  // namespace columns
