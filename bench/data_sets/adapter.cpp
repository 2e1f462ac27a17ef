// The type `table` as Arrow's documentation advises: a builder for each column, Reserve and then
// UnsafeAppend, and typed arrays to read back. The IPC code is the arrow-ipc row's own, so the two
// rows differ only in their conversion.
#include <arrow/array.h>
#include <arrow/builder.h>
#include <arrow/config.h>

#include <serbench/serbench.hpp>

#include "formats.hpp"

namespace {

using columns::check;
using columns::checked;
using Row = types::TTable;

constexpr std::array kFloats{
    &Row::f1_f_float0,   &Row::f2_f_float1,   &Row::f3_f_float2,   &Row::f4_f_float3,
    &Row::f5_f_float4,   &Row::f6_f_float5,   &Row::f7_f_float6,   &Row::f8_f_float7,
    &Row::f9_f_float8,   &Row::f10_f_float9,  &Row::f11_f_float10, &Row::f12_f_float11,
    &Row::f13_f_float12, &Row::f14_f_float13, &Row::f15_f_float14, &Row::f16_f_float15};
constexpr std::array kInts{&Row::f17_f_int0, &Row::f18_f_int1, &Row::f19_f_int2, &Row::f20_f_int3};
constexpr std::array kStrings{&Row::f21_f_str0, &Row::f22_f_str1};

template <class Type, auto kMembers>
class Columns {
 public:
  void reserve(std::span<const Row> rows) {
    for (std::size_t column = 0; column < kMembers.size(); ++column) {
      check(builders_[column].Reserve(std::ssize(rows)));
      if constexpr (std::same_as<Type, arrow::StringType>) {
        std::int64_t size = 0;
        for (const Row& row : rows) {
          size += std::ssize(row.*kMembers[column]);
        }
        check(builders_[column].ReserveData(size));
      }
    }
  }

  void append(const Row& row) {
    for (std::size_t column = 0; column < kMembers.size(); ++column) {
      builders_[column].UnsafeAppend(row.*kMembers[column]);
    }
  }

  void finish(arrow::ArrayVector& arrays) {
    for (auto& builder : builders_) {
      arrays.push_back(checked(builder.Finish()));
    }
  }

  void open(arrow::ArrayVector::const_iterator& next) {
    for (const Array*& array : arrays_) {
      array = &dynamic_cast<const Array&>(**next++);
    }
  }

  void read(std::int64_t index, Row& row) const {
    for (std::size_t column = 0; column < kMembers.size(); ++column) {
      row.*kMembers[column] = arrays_[column]->GetView(index);
    }
  }

 private:
  using Array = arrow::TypeTraits<Type>::ArrayType;

  std::array<typename arrow::TypeTraits<Type>::BuilderType, kMembers.size()> builders_;
  std::array<const Array*, kMembers.size()> arrays_{};
};

template <class T>
  requires std::same_as<T, Row> || std::same_as<T, types::TTableBatch>
class PlainLoop {
 public:
  using Message = T;

  serbench::Bytes serialize(const T& value) {
    const std::span rows = rows_in(value);
    each([&](auto& group) { group.reserve(rows); });
    for (const Row& row : rows) {
      each([&](auto& group) { group.append(row); });
    }
    arrow::ArrayVector arrays;
    each([&](auto& group) { group.finish(arrays); });
    return ipc_.serialize(*arrow::RecordBatch::Make(schema_, std::ssize(rows), std::move(arrays)));
  }

  const T& deserialize(serbench::Bytes input) {
    const auto batch = ipc_.deserialize(input, {}).at(0);
    auto next = batch->columns().begin();
    each([&](auto& group) { group.open(next); });
    if constexpr (!std::same_as<T, Row>) {
      result_.f1_items.resize(static_cast<std::size_t>(batch->num_rows()));
    }
    for (std::int64_t index = 0; Row& row : rows_in(result_)) {
      each([&](auto& group) { group.read(index, row); });
      ++index;
    }
    return result_;
  }

 private:
  static auto rows_in(auto& value) {
    if constexpr (std::same_as<T, Row>) {
      return std::span(&value, 1);
    } else {
      return std::span(value.f1_items);
    }
  }

  void each(auto&& visit) {
    visit(floats_);
    visit(ints_);
    visit(strings_);
  }

  Columns<arrow::DoubleType, kFloats> floats_;
  Columns<arrow::Int64Type, kInts> ints_;
  Columns<arrow::StringType, kStrings> strings_;
  std::shared_ptr<arrow::Schema> schema_ = arrow::schema(columns::type_of<Row>()->fields());
  columns::Ipc ipc_;
  T result_;
};

}  // namespace

int main(int argc, char** argv) {
  setenv("ARROW_DEFAULT_MEMORY_POOL", "system", 1);
  const serbench::Facts facts{.version = arrow::GetBuildInfo().version_string};
  return serbench::serve(argc, argv, {serbench::row<PlainLoop>("arrow-plain-loop", facts)});
}
