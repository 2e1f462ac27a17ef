// Corrects the types that Arrow gives two kinds of Parquet column: ENUM and INT96.
#pragma once

#include <arrow/extension_type.h>
#include <arrow/type.h>
#include <parquet/column_reader.h>
#include <parquet/file_reader.h>
#include <parquet/schema.h>

#include <memory>
#include <utility>
#include <vector>

namespace serbench::parquet_columns {

// Returns `type` with utf8 in place of binary for each ENUM column. The leaves of `type` are the
// columns of `schema` from `column_index` on, which is advanced past them.
inline std::shared_ptr<arrow::DataType> convert_enums_to_text(
    const std::shared_ptr<arrow::DataType>& type, const parquet::SchemaDescriptor& schema,
    int& column_index) {
  if (type->storage_id() != type->id()) {
    convert_enums_to_text(static_cast<const arrow::ExtensionType&>(*type).storage_type(), schema,
                          column_index);
    return type;
  }
  if (!arrow::is_nested(type->id())) {
    const bool is_enum = schema.Column(column_index++)->logical_type()->is_enum();
    return is_enum && type->id() == arrow::Type::BINARY ? arrow::utf8() : type;
  }
  arrow::FieldVector fields;
  for (const auto& field : type->fields()) {
    fields.push_back(field->WithType(convert_enums_to_text(field->type(), schema, column_index)));
  }
  switch (type->id()) {
    case arrow::Type::STRUCT:
      return arrow::struct_(fields);
    case arrow::Type::LIST:
      return arrow::list(fields.front());
    case arrow::Type::MAP:
      return std::make_shared<arrow::MapType>(fields.front());
    default:
      // The other nested types come from Arrow's own writer, which has no ENUM.
      return type;
  }
}

struct Int96Range {
  bool has_nanoseconds = false;
  // Whether 64 bits of nanoseconds, about the years 1678 to 2261, hold every value.
  bool fits_nanoseconds = true;
  // Whether a time of day is outside its day, as when Spark overflows after the year 287,000.
  bool has_invalid_value = false;

  // The description of a note if values are not read exactly, or else empty.
  const char* describe_loss() const {
    if (has_invalid_value) {
      return "Some INT96 timestamps are invalid, and were read as arbitrary times";
    }
    return has_nanoseconds && !fits_nanoseconds
               ? "INT96 timestamps lost their digits below a microsecond, since 64 bits of "
                 "nanoseconds cannot hold their years"
               : "";
  }
};

// Reads every INT96 value of the file.
inline Int96Range scan_int96_columns(parquet::ParquetFileReader& file) {
  constexpr std::int64_t kBatchSize = 4096;
  constexpr std::int64_t kMaxDays = (INT64_MAX / parquet::kNanosecondsPerDay) - 1;
  std::vector<parquet::Int96> values(kBatchSize);
  std::vector<std::int16_t> definition_levels(kBatchSize);
  std::vector<std::int16_t> repetition_levels(kBatchSize);
  Int96Range range;
  const auto metadata = file.metadata();
  for (int column_index = 0; column_index < metadata->num_columns(); ++column_index) {
    if (metadata->schema()->Column(column_index)->physical_type() != parquet::Type::INT96) {
      continue;
    }
    for (int group_index = 0; group_index < metadata->num_row_groups(); ++group_index) {
      const auto group = file.RowGroup(group_index);
      const auto column =
          std::static_pointer_cast<parquet::Int96Reader>(group->Column(column_index));
      while (column->HasNext()) {
        std::int64_t value_count = 0;
        column->ReadBatch(kBatchSize, definition_levels.data(), repetition_levels.data(),
                          values.data(), &value_count);
        for (std::int64_t index = 0; index < value_count; ++index) {
          const parquet::DecodedInt96 time = parquet::DecodeInt96Timestamp(values[index]);
          range.has_invalid_value |=
              std::cmp_greater_equal(time.nanoseconds, parquet::kNanosecondsPerDay);
          range.has_nanoseconds |= time.nanoseconds % 1000 != 0;
          range.fits_nanoseconds &=
              std::abs(static_cast<std::int64_t>(time.days_since_epoch)) <= kMaxDays;
        }
      }
    }
  }
  return range;
}

}  // namespace serbench::parquet_columns
