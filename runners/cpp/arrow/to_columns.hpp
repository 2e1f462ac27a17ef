// Rows into a record batch, through buffers that are reused from call to call.
#pragma once

#include <arrow/buffer.h>
#include <arrow/buffer_builder.h>

#include "layout.hpp"

namespace columns {

class Column {
 public:
  explicit Column(std::shared_ptr<arrow::DataType> type) : type_(std::move(type)) {
    for (const auto& field : type_->fields()) {
      children_.emplace_back(field->type());
    }
  }

  // The batch is good until the next call, and while the rows are.
  template <class Row>
  std::shared_ptr<arrow::RecordBatch> batch_of(const std::shared_ptr<arrow::Schema>& schema,
                                               std::span<const Row> rows) {
    restart();
    for (std::size_t first = 0; first < rows.size(); first += kBlockRows) {
      append(Cells<const Row>{&rows[first], std::min(kBlockRows, rows.size() - first)});
    }
    return arrow::RecordBatch::Make(schema, length_, finish_children());
  }

 private:
  template <class V>
  void append(Cells<const V> cells) {
    if constexpr (serbench::Optional<V>) {
      for (std::size_t index = 0; index < cells.count; ++index) {
        append_optional(cells[index]);
      }
      return;
    } else if constexpr (serbench::Number<V>) {
      append_numbers(cells);
    } else if constexpr (serbench::Struct<V>) {
      serbench::for_each_field(cells[0], [&]<class F>(F /*field*/, const auto& member) {
        children_[F::kNumber - 1].append(cells.of(member));
      });
    } else if constexpr (std::same_as<V, bool>) {
      for (std::size_t index = 0; index < cells.count; ++index) {
        check(flags_.Append(cells[index]));
      }
    } else {
      auto* ends = extend<std::int32_t>(offsets_, cells.count);
      for (std::size_t index = 0; index < cells.count; ++index) {
        ends[index] = static_cast<std::int32_t>(append_items(cells[index]));
      }
    }
    length_ += static_cast<std::int64_t>(cells.count);
  }

  // Numbers that already lie side by side are copied only if more follow them.
  template <class N>
  void append_numbers(Cells<const N> cells) {
    if (length_ == 0 && cells.stride == sizeof(N)) {
      borrowed_ = serbench::bytes(cells.first, cells.count * sizeof(N));
      return;
    }
    if (borrowed_.size() > 0) {
      check(values_.Append(borrowed_.data(), std::ssize(borrowed_)));
      borrowed_ = {};
    }
    N* numbers = extend<N>(values_, cells.count);
    for (std::size_t index = 0; index < cells.count; ++index) {
      numbers[index] = cells[index];
    }
  }

  // Gives the offset at which the cell ends.
  template <class V>
  std::int64_t append_items(const V& cell) {
    if constexpr (serbench::Enum<V>) {
      check(values_.Append(serbench::symbol(cell)));
    } else if constexpr (Text<V>) {
      check(values_.Append(cell.data(), std::ssize(cell)));
    } else if constexpr (std::same_as<V, std::vector<bool>>) {
      for (const bool flag : cell) {
        children_.front().append(Cells{&flag});
      }
    } else if (!cell.empty()) {
      children_.front().append(Cells{cell.data(), cell.size()});
    }
    return serbench::List<V> ? children_.front().length_ : values_.length();
  }

  template <class V>
  void append_optional(const std::optional<V>& cell) {
    static const V blank{};
    check(validity_.Append(cell.has_value()));
    Column& holder = serbench::Optional<V> ? children_.front() : *this;
    holder.append(Cells{cell ? &*cell : &blank});
    length_ = holder.length_;
  }

  template <class N>
  static N* extend(arrow::BufferBuilder& buffer, std::size_t count) {
    const auto size = static_cast<std::int64_t>(count * sizeof(N));
    check(buffer.Reserve(size));
    buffer.UnsafeAdvance(size);
    return reinterpret_cast<N*>(buffer.mutable_data() + buffer.length() - size);
  }

  void restart() {
    length_ = 0;
    borrowed_ = {};
    values_.Rewind(0);
    offsets_.Rewind(0);
    *extend<std::int32_t>(offsets_, 1) = 0;
    std::ranges::for_each(children_, &Column::restart);
  }

  arrow::ArrayDataVector finish_children() {
    arrow::ArrayDataVector arrays;
    arrays.reserve(children_.size());
    for (Column& child : children_) {
      arrays.push_back(child.finish());
    }
    return arrays;
  }

  std::shared_ptr<arrow::ArrayData> finish() {
    const auto wrap = [](const std::uint8_t* data, std::int64_t size) {
      return std::make_shared<arrow::Buffer>(data, size);
    };
    const arrow::Type::type id = type_->id();
    const std::int64_t nulls = validity_.false_count();
    arrow::BufferVector buffers;
    buffers.reserve(3);
    buffers.push_back(validity_.length() > 0 ? checked(validity_.Finish()) : nullptr);
    if (id == arrow::Type::LIST || arrow::is_binary_like(id)) {
      buffers.push_back(wrap(offsets_.data(), offsets_.length()));
    }
    if (id == arrow::Type::BOOL) {
      buffers.push_back(checked(flags_.Finish()));
    } else if (children_.empty()) {
      buffers.push_back(borrowed_.size() > 0 ? wrap(borrowed_.data(), std::ssize(borrowed_))
                                             : wrap(values_.data(), values_.length()));
    }
    return arrow::ArrayData::Make(type_, length_, std::move(buffers), finish_children(), nulls);
  }

  std::shared_ptr<arrow::DataType> type_;
  std::int64_t length_ = 0;
  serbench::Bytes borrowed_;
  arrow::BufferBuilder values_;
  arrow::BufferBuilder offsets_;
  arrow::TypedBufferBuilder<bool> flags_;
  arrow::TypedBufferBuilder<bool> validity_;
  std::vector<Column> children_;
};

}  // namespace columns
