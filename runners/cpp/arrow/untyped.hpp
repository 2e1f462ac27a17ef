// Tables as lists of row maps, for the compliance cases and the public suites.
#pragma once

#include <arrow/array.h>
#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/extension_type.h>
#include <arrow/scalar.h>
#include <arrow/util/float16.h>
#include <arrow/visit_scalar_inline.h>

#include "layout.hpp"

namespace columns {

using serbench::Value;

inline Value value_of(const arrow::Scalar& scalar);

inline Value value_at(const arrow::Array& array, std::int64_t index) {
  return value_of(*checked(array.GetScalar(index)));
}

inline Value timestamp(std::int64_t ticks, arrow::TimeUnit::type unit) {
  constexpr std::array<std::int64_t, 4> kPerSecond{1, 1'000, 1'000'000, 1'000'000'000};
  const std::int64_t per_second = kPerSecond.at(unit);
  const bool borrow = ticks % per_second < 0;
  const std::int64_t rest = (ticks % per_second) + (borrow ? per_second : 0);
  return Value::tagged("timestamp", Value::List{(ticks / per_second) - (borrow ? 1 : 0),
                                                rest * (kPerSecond.back() / per_second)});
}

// Dates, times and durations are the numbers that are stored, and a map is its list of entries.
template <class S>
Value held_by(const S& scalar) {
  using Type = S::TypeClass;
  if constexpr (std::same_as<Type, arrow::TimestampType>) {
    return timestamp(scalar.value, static_cast<const Type&>(*scalar.type).unit());
  } else if constexpr (std::same_as<Type, arrow::HalfFloatType>) {
    return arrow::util::Float16::FromBits(scalar.value).ToDouble();
  } else if constexpr (arrow::is_decimal_type<Type>::value) {
    return Value::tagged("decimal", Value::List{scalar.value.ToIntegerString(),
                                                static_cast<const Type&>(*scalar.type).scale()});
  } else if constexpr (std::same_as<Type, arrow::DayTimeIntervalType>) {
    return Value::Map{{"days", scalar.value.days}, {"milliseconds", scalar.value.milliseconds}};
  } else if constexpr (std::same_as<Type, arrow::MonthDayNanoIntervalType>) {
    const auto [months, days, nanoseconds] = scalar.value;
    return Value::Map{{"months", months}, {"days", days}, {"nanoseconds", nanoseconds}};
  } else if constexpr (std::derived_from<S, arrow::BaseBinaryScalar>) {
    const bool text = arrow::is_string(Type::type_id) || Type::type_id == arrow::Type::STRING_VIEW;
    return text ? Value(scalar.view()) : Value::blob(serbench::bytes(scalar.view()));
  } else if constexpr (std::derived_from<S, arrow::BaseListScalar>) {
    Value::List items;
    while (std::ssize(items) < scalar.value->length()) {
      items.push_back(value_at(*scalar.value, std::ssize(items)));
    }
    return items;
  } else if constexpr (std::same_as<Type, arrow::StructType>) {
    Value::Map members;
    for (const auto& field : scalar.type->fields()) {
      members.emplace_back(field->name(), value_of(*scalar.value[members.size()]));
    }
    return members;
  } else if constexpr (std::derived_from<S, arrow::UnionScalar>) {
    return value_of(*scalar.child_value());
  } else if constexpr (std::same_as<Type, arrow::DictionaryType>) {
    return value_of(*checked(scalar.GetEncodedValue()));
  } else if constexpr (requires { value_of(*scalar.value); }) {
    return value_of(*scalar.value);
  } else if constexpr (requires { scalar.value; }) {
    return scalar.value;
  } else {
    return {};
  }
}

struct ScalarReader {
  arrow::Status Visit(const auto& scalar) {
    value = held_by(scalar);
    return arrow::Status::OK();
  }

  Value value;
};

inline Value value_of(const arrow::Scalar& scalar) {
  ScalarReader reader;
  if (scalar.is_valid) {
    check(arrow::VisitScalarInline(scalar, &reader));
  }
  return std::move(reader.value);
}

inline Value rows_of(const arrow::RecordBatchVector& batches) {
  Value::List rows;
  for (const auto& batch : batches) {
    for (std::int64_t index = 0; index < batch->num_rows(); ++index) {
      Value::Map row;
      for (int column = 0; column < batch->num_columns(); ++column) {
        row.emplace_back(batch->column_name(column), value_at(*batch->column(column), index));
      }
      rows.emplace_back(std::move(row));
    }
  }
  return rows;
}

inline std::shared_ptr<arrow::Array> column_of(const Value::List& rows, const std::string& name) {
  std::shared_ptr<arrow::Array> column;
  const auto build_if_of = [&]<class V>(V /*example*/, auto builder) {
    if (std::ranges::all_of(rows, [&](const Value& row) { return row.at(name).is<V>(); })) {
      for (const Value& row : rows) {
        check(builder.Append(row.at(name).as<V>()));
      }
      column = checked(builder.Finish());
    }
  };
  build_if_of(std::int64_t{}, arrow::Int64Builder());
  build_if_of(double{}, arrow::DoubleBuilder());
  build_if_of(std::string(), arrow::StringBuilder());
  if (!column) {
    serbench::unsupported("an untyped column holds only integers, only floats or only text");
  }
  return column;
}

inline std::shared_ptr<arrow::RecordBatch> batch_of(const Value& table) {
  const auto is_row = [](const Value& row) { return row.is<Value::Map>(); };
  if (!table.is<Value::List>() || table.as<Value::List>().empty() ||
      !std::ranges::all_of(table.as<Value::List>(), is_row)) {
    serbench::unsupported("a table is a list of rows");
  }
  const auto& rows = table.as<Value::List>();
  arrow::FieldVector fields;
  arrow::ArrayVector arrays;
  for (const auto& [name, cell] : rows.front().as<Value::Map>()) {
    arrays.push_back(column_of(rows, name.text()));
    fields.push_back(arrow::field(name.text(), arrays.back()->type(), false));
  }
  return arrow::RecordBatch::Make(arrow::schema(fields), std::ssize(rows), arrays);
}

}  // namespace columns
