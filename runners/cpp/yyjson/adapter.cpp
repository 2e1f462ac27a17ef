// yyjson: writes its mutable DOM and reads its immutable one, in memory that is reused.
#include <yyjson.h>

#include <memory>
#include <serbench/serbench.hpp>
#include <vector>

#include "values.hpp"

namespace {

struct Free {
  void operator()(yyjson_alc* allocator) const { yyjson_alc_dyn_free(allocator); }
  void operator()(yyjson_doc* document) const { yyjson_doc_free(document); }
  void operator()(yyjson_mut_doc* document) const { yyjson_mut_doc_free(document); }
};

template <class P>
using Owned = std::unique_ptr<P, Free>;

std::size_t count_values(yyjson_mut_val* value) {
  std::size_t count = 1;
  yyjson_mut_arr_iter items = yyjson_mut_arr_iter_with(value);
  while (yyjson_mut_val* item = yyjson_mut_arr_iter_next(&items)) {
    count += count_values(item);
  }
  yyjson_mut_obj_iter members = yyjson_mut_obj_iter_with(value);
  while (yyjson_mut_val* key = yyjson_mut_obj_iter_next(&members)) {
    count += 1 + count_values(yyjson_mut_obj_iter_get_val(key));
  }
  return count;
}

template <class T>
class Yyjson {
 public:
  using Message = Owned<yyjson_mut_doc>;

  Message to_message(const T& value) {
    const Message draft(yyjson_mut_doc_new(for_building_.get()));
    fill(draft, value);
    // Values in one block of their exact size are read faster than in blocks that double.
    Message document(yyjson_mut_doc_new(nullptr));
    yyjson_mut_doc_set_val_pool_size(document.get(), count_values(draft->root));
    fill(document, value);
    return document;
  }

  serbench::Bytes serialize(const Message& message) {
    if (text_ != nullptr) {
      for_text_->free(for_text_->ctx, text_);
    }
    yyjson_write_err error;
    text_ = yyjson_mut_write_opts(message.get(), 0, for_text_.get(), &size_, &error);
    if (text_ == nullptr) {
      serbench::reject(error.msg);
    }
    return serbench::bytes(text_, size_);
  }

  [[gnu::flatten]] serbench::Bytes serialize_domain(const T& value) {
    const Message document(yyjson_mut_doc_new(for_building_.get()));
    // Room for a document like the last, so that its values take one allocation.
    yyjson_mut_doc_set_val_pool_size(document.get(), (size_ / 4) + 16);
    fill(document, value);
    return serialize(document);
  }

  Owned<yyjson_doc> deserialize(serbench::Bytes input) {
    const std::size_t needed = yyjson_read_max_memory_usage(input.size(), 0);
    if (needed > pool_.size()) {
      pool_.resize(needed);
      yyjson_alc_pool_init(&for_reading_, pool_.data(), pool_.size());
    }
    yyjson_read_err error;
    // The input is written to only under YYJSON_READ_INSITU.
    Owned<yyjson_doc> document(
        yyjson_read_opts(const_cast<char*>(input.chars()), input.size(), 0, &for_reading_, &error));
    if (!document) {
      serbench::reject(error.msg);
    }
    return document;
  }

  [[gnu::flatten]] void to_domain(const Owned<yyjson_doc>& document, T& out) {
    serbench::extract(Node{yyjson_doc_get_root(document.get())}, out);
  }

 private:
  static void fill(const Message& document, const T& value) {
    Builder builder{document.get()};
    yyjson_mut_doc_set_root(document.get(), serbench::build(builder, value));
  }

  // A pool must be sized beforehand, which yyjson can do only for reading.
  std::vector<char> pool_;
  yyjson_alc for_reading_{};
  Owned<yyjson_alc> for_building_{yyjson_alc_dyn_new()};
  Owned<yyjson_alc> for_text_{yyjson_alc_dyn_new()};
  char* text_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  const std::uint32_t version = yyjson_version();
  const serbench::Facts facts{
      .version = serbench::dotted(version >> 16U, (version >> 8U) & 0xffU, version & 0xffU),
      .claims = {"rfc8259"},
      .options = {"pool allocator to read", "dynamic allocator to write"},
      .writer = "yyjson_mut_write_opts",
      .reader = "yyjson_read_opts",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
      .reuses_result = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Yyjson>("yyjson", facts)});
}
