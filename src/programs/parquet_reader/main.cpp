// Reads a Parquet file for the core, which does not link Arrow: parquet-rows FILE SEED MAX_ROWS.
//
// It writes frames, each a 32-bit length and a wire-encoded list of two, to the protocol's reply
// descriptor: [the number of rows, [their type, the description of a note or ""]], and then
// [position, row] for a little more than the MAX_ROWS rows of lowest rank, or for all if it is 0. A
// type is [kind, {name: type, ...}, the description of a note or ""].
#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/util/float16.h>
#include <arrow/visit_array_inline.h>
#include <parquet/arrow/reader.h>
#include <parquet/file_reader.h>

#include <array>
#include <cstdio>
#include <stdexcept>

#include "input/limits.hpp"
#include "programs/parquet_reader/columns.hpp"
#include "serbench/protocol.hpp"
#include "serbench/wire.hpp"

namespace {

using serbench::wire::Writer;

void check_status(const arrow::Status& status) {
  if (!status.ok()) {
    throw std::runtime_error(status.message());
  }
}

template <class T>
T unwrap_result(arrow::Result<T> result) {
  check_status(result.status());
  return std::move(result).ValueUnsafe();
}

const char* get_scalar_kind(const arrow::DataType& type) {
  const arrow::Type::type id = type.id();
  if (id == arrow::Type::BOOL) {
    return "bool";
  }
  if (arrow::is_floating(id)) {
    return id == arrow::Type::DOUBLE ? "f64" : "f32";
  }
  if (id == arrow::Type::UINT64) {
    return "u64";
  }
  if (id == arrow::Type::TIMESTAMP &&
      static_cast<const arrow::TimestampType&>(type).unit() == arrow::TimeUnit::MILLI) {
    return "timestamp";
  }
  if (arrow::is_primitive(id) || id == arrow::Type::NA) {
    return type.bit_width() > 32 || id == arrow::Type::UINT32 ? "i64" : "i32";
  }
  const bool bytes = arrow::is_binary(id) || id == arrow::Type::BINARY_VIEW ||
                     id == arrow::Type::FIXED_SIZE_BINARY;
  return bytes ? "bytes" : "string";
}

// The text of a note if the core has no equivalent of the logical type, or else empty.
std::string describe_conversion(const arrow::DataType& type) {
  static constexpr std::array kUnitNames{"seconds", "milliseconds", "microseconds", "nanoseconds"};
  const auto describe_unit = [](const char* subject, arrow::TimeUnit::type unit) {
    return std::string(subject) + ", read as integer " + kUnitNames.at(unit);
  };
  switch (type.id()) {
    case arrow::Type::TIMESTAMP:
      return describe_unit("Timestamps", static_cast<const arrow::TimestampType&>(type).unit()) +
             " since 1970";
    case arrow::Type::TIME32:
    case arrow::Type::TIME64:
      return describe_unit("Times of day", static_cast<const arrow::TimeType&>(type).unit());
    case arrow::Type::DURATION:
      return describe_unit("Durations", static_cast<const arrow::DurationType&>(type).unit());
    case arrow::Type::DATE32:
      return "Dates, read as integer days since 1970";
    case arrow::Type::MAP:
      return get_scalar_kind(*static_cast<const arrow::MapType&>(type).key_type()) ==
                     std::string_view("string")
                 ? ""
                 : "Map keys, read as text";
    default:
      return arrow::is_decimal(type.id()) ? "Decimals, read as text" : "";
  }
}

void write_type(const arrow::DataType& type, Writer& out) {
  if (type.id() == arrow::Type::DICTIONARY) {
    write_type(*static_cast<const arrow::DictionaryType&>(type).value_type(), out);
    return;
  }
  if (type.id() == arrow::Type::EXTENSION) {
    write_type(*static_cast<const arrow::ExtensionType&>(type).storage_type(), out);
    return;
  }
  arrow::FieldVector members = type.fields();
  out.begin_list(3);
  if (type.id() == arrow::Type::MAP) {
    out.string("map");
    members = {static_cast<const arrow::MapType&>(type).item_field()};
  } else if (type.id() == arrow::Type::STRUCT) {
    out.string("record");
  } else {
    out.string(members.empty() ? get_scalar_kind(type) : "list");
  }
  out.begin_map(members.size());
  for (const auto& member : members) {
    out.key(member->name());
    write_type(*member->type(), out);
  }
  out.string(describe_conversion(type));
}

void write_cell(const arrow::Array& array, std::int64_t row, Writer& out);

std::string format_map_key(const arrow::Array& keys, std::int64_t index) {
  const auto key = unwrap_result(keys.GetScalar(index));
  return arrow::is_binary(keys.type_id()) && !key->CastTo(arrow::utf8()).ok()
             ? throw std::runtime_error("a map has binary keys that are not UTF-8")
             : key->ToString();
}

// Arrow's visitor of one cell.
struct CellWriter {
  std::int64_t row;
  Writer* out;

  template <class Array>
  arrow::Status Visit(const Array& array) {
    using Kind = Array::TypeClass;
    if constexpr (std::is_same_v<Array, arrow::StructArray>) {
      out->begin_map(array.num_fields());
      for (int index = 0; index < array.num_fields(); ++index) {
        out->key(array.type()->field(index)->name());
        write_cell(*array.field(index), row, *out);
      }
    } else if constexpr (std::is_same_v<Array, arrow::MapArray>) {
      out->begin_map(array.value_length(row));
      for (auto index = array.value_offset(row); index < array.value_offset(row + 1); ++index) {
        out->key(format_map_key(*array.keys(), index));
        write_cell(*array.items(), index, *out);
      }
    } else if constexpr (requires { array.value_slice(row); }) {
      out->begin_list(array.value_length(row));
      for (std::int64_t index = 0; index < array.value_length(row); ++index) {
        write_cell(*array.values(), array.value_offset(row) + index, *out);
      }
    } else if constexpr (std::is_same_v<Array, arrow::DictionaryArray>) {
      write_cell(*array.dictionary(), array.GetValueIndex(row), *out);
    } else if constexpr (std::is_same_v<Array, arrow::ExtensionArray>) {
      write_cell(*array.storage(), row, *out);
    } else if constexpr (arrow::is_decimal_type<Kind>::value) {
      out->string(array.FormatValue(row));
    } else if constexpr (std::is_same_v<Array, arrow::HalfFloatArray>) {
      out->float64(arrow::util::Float16::FromBits(array.Value(row)).ToDouble());
    } else if constexpr (requires { serbench::Value(array.GetView(row)); }) {
      const auto cell = array.GetView(row);
      if constexpr (std::is_same_v<decltype(cell), const std::string_view>) {
        const bool text = get_scalar_kind(*array.type()) == std::string_view("string");
        out->value(text ? serbench::Value(cell) : serbench::Value::blob(serbench::bytes(cell)));
      } else {
        out->value(cell);
      }
    } else {
      return arrow::Status::NotImplemented("unsupported column type ", array.type()->ToString());
    }
    return arrow::Status::OK();
  }
};

void write_cell(const arrow::Array& array, std::int64_t row, Writer& out) {
  if (array.IsNull(row)) {
    out.null();
    return;
  }
  CellWriter writer{.row = row, .out = &out};
  check_status(arrow::VisitArrayInline(array, &writer));
}

void send_frame(std::FILE* pipe, std::uint64_t number, const auto& write_rest) {
  std::string frame;
  Writer out(frame);
  out.begin_list(2);
  out.uint64(number);
  write_rest(out);
  const auto length = static_cast<std::uint32_t>(frame.size());
  std::fwrite(&length, sizeof length, 1, pipe);
  std::fwrite(frame.data(), 1, frame.size(), pipe);
}

void send_rows(const std::string& file, std::uint64_t seed, double max_rows, std::FILE* pipe) {
  constexpr int kBatchRows = 4096;
  parquet::ReaderProperties pages;
  pages.enable_buffered_stream();
  pages.set_page_checksum_verification(true);
  parquet::ArrowReaderProperties batches;
  batches.set_batch_size(kBatchRows);
  batches.set_pre_buffer(false);
  parquet::arrow::FileReaderBuilder builder;
  check_status(builder.Open(unwrap_result(arrow::io::ReadableFile::Open(file)), pages));
  // Microseconds, Spark's unit, hold every year. Impala and Hive may write finer values.
  const auto int96 = serbench::parquet_columns::scan_int96_columns(*builder.raw_reader());
  batches.set_coerce_int96_timestamp_unit(int96.has_nanoseconds && int96.fits_nanoseconds
                                              ? arrow::TimeUnit::NANO
                                              : arrow::TimeUnit::MICRO);
  const auto reader = unwrap_result(builder.properties(batches)->Build());
  const auto stream = unwrap_result(reader->GetRecordBatchReader());
  std::uint64_t row_count = 0;
  for (int group = 0; group < reader->num_row_groups(); ++group) {
    row_count += reader->parquet_reader()->metadata()->RowGroup(group)->num_rows();
  }
  const auto arrow_type = arrow::struct_(stream->schema()->fields());
  int column_index = 0;
  const auto row_type = serbench::parquet_columns::convert_enums_to_text(
      arrow_type, *reader->parquet_reader()->metadata()->schema(), column_index);
  const bool has_enums = !row_type->Equals(arrow_type);
  send_frame(pipe, row_count, [&](Writer& out) {
    out.begin_list(2);
    write_type(*row_type, out);
    out.string(int96.describe_loss());
  });
  const double sampled_fraction =
      max_rows == 0 ? 1 : 1.1 * max_rows / static_cast<double>(row_count);
  std::uint64_t position = 0;
  while (const auto batch = unwrap_result(stream->Next())) {
    check_status(batch->ValidateFull());
    std::shared_ptr<arrow::Array> records = unwrap_result(batch->ToStructArray());
    if (has_enums) {
      records = unwrap_result(records->View(row_type));
      check_status(records->ValidateFull());
    }
    for (std::int64_t row = 0; row < records->length(); ++row, ++position) {
      if (static_cast<double>(serbench::input::compute_sample_rank(position, seed)) <=
          sampled_fraction * 0x1p64) {
        send_frame(pipe, position, [&](Writer& out) { write_cell(*records, row, out); });
      }
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::FILE* pipe = fdopen(serbench::protocol::kReplyDescriptor, "w");
  if (argc != 4 || pipe == nullptr) {
    std::fputs("usage: parquet-rows FILE SEED MAX_ROWS (started by serbench)\n", stderr);
    return 2;
  }
  try {
    send_rows(argv[1], std::stoull(argv[2]), std::stod(argv[3]), pipe);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
  return std::fclose(pipe) == 0 ? 0 : 1;
}
