// Arrow C++: rows become a record batch on the clock, which goes out as IPC, Parquet or ORC.
#include <arrow/config.h>

#include <cstdlib>
#include <serbench/serbench.hpp>

#include "formats.hpp"
#include "to_columns.hpp"
#include "to_rows.hpp"
#if SERBENCH_UNTYPED
#include "untyped.hpp"
#endif

namespace {

// The rows differ only in their format, so one adapter is compiled for all and asks its row's name.
std::string_view row_name;

std::unique_ptr<columns::Format> make_format(const arrow::Schema& schema) {
  const auto compression =
      row_name.ends_with("zstd") ? arrow::Compression::ZSTD : arrow::Compression::UNCOMPRESSED;
  if (row_name.contains("parquet")) {
    return std::make_unique<columns::Parquet>(schema, compression);
  }
  if (row_name.contains("orc")) {
    return std::make_unique<columns::Orc>(compression);
  }
  return std::make_unique<columns::Ipc>();
}

// A record whose one field, `items`, is a list of records.
template <class T>
concept Batch = serbench::List<decltype(T::f1_items)> && sizeof(T) == sizeof(T::f1_items) &&
                serbench::Struct<typename decltype(T::f1_items)::value_type>;

// A batch frame is a table of its items, and any other value is a table of one row.
template <class T>
auto rows_in(T& value) {
  if constexpr (Batch<T>) {
    return std::span(value.f1_items);
  } else {
    return std::span(&value, 1);
  }
}

template <class T>
using RowOf = decltype(rows_in(std::declval<T&>()))::value_type;

template <class T>
class Arrow {
 public:
  using Message = T;
  using Part = serbench::detail::PartOf<T>::Type;

  Arrow() {
    if constexpr (serbench::HasPart<T>) {
      const RowOf<Part> example{};
      serbench::for_each_field(example, [&]<class F>(F /*field*/, const auto& /*member*/) {
        selection_.indices.push_back(F::kNumber - 1);
        selection_.names.emplace_back(F::kName);
      });
    }
  }

  serbench::Bytes serialize(const T& value) {
    return format_->serialize(*table_.batch_of(schema_, rows_in(value)));
  }

  const T& deserialize(serbench::Bytes input) {
    read(format_->deserialize(input, {}), result_);
    return result_;
  }

  void deserialize_part(serbench::Bytes input, Part& out) {
    read(format_->deserialize(input, selection_), out);
  }

 private:
  template <class Out>
  static void read(const arrow::RecordBatchVector& batches, Out& out) {
    static const std::shared_ptr<arrow::DataType> layout = columns::type_of<RowOf<Out>>();
    std::size_t count = 0;
    for (const auto& batch : batches) {
      count += static_cast<std::size_t>(batch->num_rows());
      if (!columns::same_layout(batch->schema()->fields(), layout->fields())) {
        serbench::mismatch("columns other than those of", Out::kName);
      }
    }
    if constexpr (Batch<Out>) {
      out.f1_items.resize(count);
    } else if (count != 1) {
      serbench::mismatch("other than one row of", Out::kName);
    }
    auto rest = rows_in(out);
    for (const auto& batch : batches) {
      columns::read_rows(*batch, rest.first(static_cast<std::size_t>(batch->num_rows())));
      rest = rest.subspan(static_cast<std::size_t>(batch->num_rows()));
    }
  }

  std::shared_ptr<arrow::DataType> type_ = columns::type_of<RowOf<T>>();
  std::shared_ptr<arrow::Schema> schema_ = arrow::schema(type_->fields());
  std::unique_ptr<columns::Format> format_ = make_format(*schema_);
  columns::Column table_{type_};
  columns::Selection selection_;
  T result_;
};

#if SERBENCH_UNTYPED
template <>
class Arrow<serbench::Value> {
 public:
  using Message = std::shared_ptr<arrow::RecordBatch>;

  Message to_message(const serbench::Value& table) { return columns::batch_of(table); }

  serbench::Bytes serialize(const Message& batch) {
    format_ = make_format(*batch->schema());
    return format_->serialize(*batch);
  }

  arrow::RecordBatchVector deserialize(serbench::Bytes input) {
    return make_format(arrow::Schema({}))->deserialize(input, {});
  }

  void to_domain(const arrow::RecordBatchVector& batches, serbench::Value& out) {
    out = columns::rows_of(batches);
  }

 private:
  std::unique_ptr<columns::Format> format_;
};
#endif

serbench::Row row(const std::string& name, serbench::Facts facts) {
  facts.version = arrow::GetBuildInfo().version_string;
  facts.options.insert(facts.options.end(), {"system memory pool", "no threads"});
  if (name.ends_with("zstd")) {
    facts.options.emplace_back("Zstandard at its default level");
  }
  facts.reuses_buffer = true;
  facts.reuses_result = true;
  facts.exceptions = {{.kind = serbench::Exception::Kind::kLayoutConversion,
                       .reason = "rows become columns, and columns rows, on the clock"}};
  return serbench::row<Arrow>(name, std::move(facts));
}

}  // namespace

int main(int argc, char** argv) {
  // The allocator that every other row has, in place of Arrow's own mimalloc.
  setenv("ARROW_DEFAULT_MEMORY_POOL", "system", 1);
  row_name = argc > 1 ? argv[1] : "";
  const serbench::Facts ipc{.claims = {"ipc-stream"},
                            .writer = "ipc::MakeStreamWriter",
                            .reader = "ipc::RecordBatchStreamReader, RecordBatch::ValidateFull"};
  const serbench::Facts parquet{.claims = {"file-format"},
                                .options = {"dictionaries for strings only", "no pre-buffering"},
                                .writer = "parquet::arrow::FileWriter::WriteTable",
                                .reader = "parquet::arrow::FileReader::ReadTable"};
  const serbench::Facts orc{.claims = {"v1"},
                            .writer = "ORCFileWriter::Write, on Apache ORC C++",
                            .reader = "ORCFileReader::Read, on Apache ORC C++"};
  return serbench::serve(
      argc, argv,
      {row("arrow-ipc", ipc), row("arrow-parquet", parquet), row("arrow-parquet-zstd", parquet),
       row("arrow-orc", orc), row("arrow-orc-zstd", orc)});
}
