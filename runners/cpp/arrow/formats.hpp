// Arrow's writers and readers of its own stream, of Parquet and of ORC, in memory and unthreaded.
#pragma once

#include <arrow/adapters/orc/adapter.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/reader.h>
#include <arrow/ipc/writer.h>
#include <arrow/table.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/schema.h>
#include <parquet/arrow/writer.h>

#include "layout.hpp"

namespace columns {

// The top-level fields to read. With none, all are read.
struct Selection {
  std::vector<int> indices;
  std::vector<std::string> names;
};

class Format {
 public:
  using Source = std::shared_ptr<arrow::io::BufferReader>;
  using Sink = std::shared_ptr<arrow::io::OutputStream>;

  Format() = default;
  Format(const Format&) = delete;
  Format& operator=(const Format&) = delete;
  virtual ~Format() = default;

  serbench::Bytes serialize(const arrow::RecordBatch& batch) {
    check(buffer_->Resize(buffer_->capacity(), false));
    const auto sink = std::make_shared<arrow::io::BufferOutputStream>(buffer_);
    write(batch, sink);
    check(sink->Close());
    return serbench::bytes(*buffer_);
  }

  arrow::RecordBatchVector deserialize(serbench::Bytes input, const Selection& selection) {
    const auto buffer = std::make_shared<arrow::Buffer>(input.data(), std::ssize(input));
    return read(std::make_shared<arrow::io::BufferReader>(buffer), selection);
  }

 protected:
  static arrow::RecordBatchVector batches_of(const std::shared_ptr<arrow::Table>& table) {
    return checked(arrow::TableBatchReader(table).ToRecordBatches());
  }

 private:
  virtual void write(const arrow::RecordBatch& batch, const Sink& sink) = 0;
  virtual arrow::RecordBatchVector read(const Source& source, const Selection& selection) = 0;

  std::shared_ptr<arrow::ResizableBuffer> buffer_ = checked(arrow::AllocateResizableBuffer(1));
};

class Ipc final : public Format {
 public:
  Ipc() {
    writing_.use_threads = false;
    reading_.use_threads = false;
  }

 private:
  void write(const arrow::RecordBatch& batch, const Sink& sink) override {
    const auto writer = checked(arrow::ipc::MakeStreamWriter(sink, batch.schema(), writing_));
    check(writer->WriteRecordBatch(batch));
    check(writer->Close());
  }

  // The reader trusts the offsets in its input, so Arrow's docs advise ValidateFull.
  arrow::RecordBatchVector read(const Source& source, const Selection& selection) override {
    reading_.included_fields = selection.indices;
    const auto reader = checked(arrow::ipc::RecordBatchStreamReader::Open(source, reading_));
    arrow::RecordBatchVector batches = checked(reader->ToRecordBatches());
    for (const auto& batch : batches) {
      check(batch->ValidateFull());
    }
    return batches;
  }

  arrow::ipc::IpcWriteOptions writing_ = arrow::ipc::IpcWriteOptions::Defaults();
  arrow::ipc::IpcReadOptions reading_ = arrow::ipc::IpcReadOptions::Defaults();
};

class Parquet final : public Format {
 public:
  // A dictionary only slows down and enlarges a column of distinct numbers.
  Parquet(const arrow::Schema& schema, arrow::Compression::type compression) {
    parquet::WriterProperties::Builder properties;
    properties.compression(compression)->disable_dictionary();
    std::shared_ptr<parquet::SchemaDescriptor> leaves;
    check(parquet::arrow::ToParquetSchema(&schema, *properties.build(), &leaves));
    for (int leaf = 0; leaf < leaves->num_columns(); ++leaf) {
      if (leaves->Column(leaf)->physical_type() == parquet::Type::BYTE_ARRAY) {
        properties.enable_dictionary(leaves->Column(leaf)->path());
      }
    }
    writing_ = properties.build();
    reading_.set_pre_buffer(false);
  }

 private:
  void write(const arrow::RecordBatch& batch, const Sink& sink) override {
    const auto writer = checked(parquet::arrow::FileWriter::Open(
        *batch.schema(), arrow::default_memory_pool(), sink, writing_));
    check(writer->WriteTable(*arrow::Table::Make(batch.schema(), batch.columns())));
    check(writer->Close());
  }

  arrow::RecordBatchVector read(const Source& source, const Selection& selection) override {
    parquet::arrow::FileReaderBuilder builder;
    check(builder.Open(source));
    const auto reader = checked(builder.properties(reading_)->Build());
    std::vector<int> leaves;
    for (const int index : selection.indices) {
      add_leaves(reader->manifest().schema_fields.at(static_cast<std::size_t>(index)), leaves);
    }
    return batches_of(checked(leaves.empty() ? reader->ReadTable() : reader->ReadTable(leaves)));
  }

  static void add_leaves(const parquet::arrow::SchemaField& field, std::vector<int>& leaves) {
    if (field.is_leaf()) {
      leaves.push_back(field.column_index);
    }
    for (const auto& child : field.children) {
      add_leaves(child, leaves);
    }
  }

  std::shared_ptr<parquet::WriterProperties> writing_;
  parquet::ArrowReaderProperties reading_;
};

class Orc final : public Format {
 public:
  explicit Orc(arrow::Compression::type compression) { writing_.compression = compression; }

 private:
  void write(const arrow::RecordBatch& batch, const Sink& sink) override {
    const auto writer = checked(arrow::adapters::orc::ORCFileWriter::Open(sink.get(), writing_));
    check(writer->Write(batch));
    check(writer->Close());
  }

  arrow::RecordBatchVector read(const Source& source, const Selection& selection) override {
    const auto reader =
        checked(arrow::adapters::orc::ORCFileReader::Open(source, arrow::default_memory_pool()));
    const auto& names = selection.names;
    return batches_of(checked(names.empty() ? reader->Read() : reader->Read(names)));
  }

  arrow::adapters::orc::WriteOptions writing_;
};

}  // namespace columns
