// Appends to a bson_t. Children are written in place, in their parent's buffer.
#pragma once

#include <bson/bson.h>

#include <array>
#include <memory>
#include <serbench/serbench.hpp>

class Sink {
 public:
  Sink() { bson_init(&root_.document); }
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  ~Sink() { bson_destroy(&root_.document); }

  // Keeps the buffer.
  void restart() {
    bson_reinit(&root_.document);
    open_ = nullptr;
  }
  serbench::Bytes written() const { return {bson_get_data(&root_.document), root_.document.len}; }

  void null() { append(bson_append_null); }
  void boolean(bool flag) { append(bson_append_bool, flag); }
  void int32(std::int32_t number) { append(bson_append_int32, number); }
  void int64(std::int64_t number) { append(bson_append_int64, number); }
  void float64(double number) { append(bson_append_double, number); }
  void string(std::string_view text) {
    append(bson_append_utf8, text.data(), static_cast<int>(text.size()));
  }
  void bytes(serbench::Bytes data) {
    // An empty vector's pointer may be null, which the library does not take.
    static constexpr std::uint8_t kNothing = 0;
    append(bson_append_binary, BSON_SUBTYPE_BINARY, data.size() == 0 ? &kNothing : data.data(),
           static_cast<std::uint32_t>(data.size()));
  }
  void begin_list(std::size_t /*count*/) { open(bson_append_array_begin, true); }
  void end_list() { close(bson_append_array_end); }
  void begin_map(std::size_t /*count*/) {
    if (open_ == nullptr) {
      open_ = &root_;
    } else {
      open(bson_append_document_begin, false);
    }
  }
  void key(std::string_view text) { key_ = text; }
  void end_map() {
    if (open_ != &root_) {
      close(bson_append_document_end);
    }
  }

 private:
  // A bson_t must not move while it is open. Levels are kept for the next document.
  struct Level {
    bson_t document;
    Level* parent = nullptr;
    std::unique_ptr<Level> child;
    bool is_list = false;
    std::uint32_t count = 0;
  };

  Level& current() {
    if (open_ == nullptr) {
      serbench::unsupported("the root of BSON is a document");
    }
    return *open_;
  }

  void append(auto function, auto... arguments) {
    Level& level = current();
    const char* key = key_.data();
    std::size_t size = key_.size();
    if (level.is_list) {
      size = bson_uint32_to_string(level.count++, &key, digits_.data(), digits_.size());
    }
    if (!function(&level.document, key, static_cast<int>(size), arguments...)) {
      serbench::reject("the library refused to append a value");
    }
  }

  void open(auto function, bool is_list) {
    if (!current().child) {
      open_->child = std::make_unique<Level>();
      open_->child->parent = open_;
    }
    append(function, &open_->child->document);
    open_ = open_->child.get();
    open_->is_list = is_list;
    open_->count = 0;
  }

  void close(auto function) {
    function(&open_->parent->document, &open_->document);
    open_ = open_->parent;
  }

  Level root_;
  Level* open_ = nullptr;
  std::string_view key_;
  std::array<char, 16> digits_{};
};
