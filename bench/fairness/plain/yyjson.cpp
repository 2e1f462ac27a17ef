// yyjson: pool allocators on fixed buffers, strings by reference, and ordered member lookup.
#include <yyjson.h>

#include <array>

#include "plain.hpp"

namespace {

// Starting a pool again frees all that it held.
struct Memory {
  const yyjson_alc* restart() {
    yyjson_alc_pool_init(&allocator, buffer.data(), buffer.size());
    return &allocator;
  }

  yyjson_alc allocator{};
  alignas(16) std::array<char, 32768> buffer{};
};

void read_text(yyjson_val* value, std::string& text) {
  require(yyjson_is_str(value), "not a string");
  text.assign(yyjson_get_str(value), yyjson_get_len(value));
}

class Codec {
 public:
  yyjson_mut_doc* build(const Document& document, const yyjson_alc* allocator = nullptr) {
    yyjson_mut_doc* doc = yyjson_mut_doc_new(allocator);
    yyjson_mut_doc_set_val_pool_size(doc, 16 + (8 * document.items.size()));
    yyjson_mut_val* root = yyjson_mut_obj(doc);
    yyjson_mut_doc_set_root(doc, root);
    yyjson_mut_obj_add_strn(doc, root, "id", document.id.data(), document.id.size());
    yyjson_mut_obj_add_int(doc, root, "status", document.status);
    yyjson_mut_val* meta = yyjson_mut_obj_add_obj(doc, root, "meta");
    const std::string& region = document.meta.region;
    yyjson_mut_obj_add_strn(doc, meta, "region", region.data(), region.size());
    yyjson_mut_obj_add_int(doc, meta, "version", document.meta.version);
    yyjson_mut_val* items = yyjson_mut_obj_add_arr(doc, root, "items");
    for (const Item& item : document.items) {
      yyjson_mut_val* object = yyjson_mut_arr_add_obj(doc, items);
      yyjson_mut_obj_add_strn(doc, object, "sku", item.sku.data(), item.sku.size());
      yyjson_mut_obj_add_int(doc, object, "qty", item.qty);
      yyjson_mut_obj_add_int(doc, object, "price_minor", item.price_minor);
    }
    return doc;
  }

  std::string_view write_message(const yyjson_mut_doc* doc) {
    std::size_t size = 0;
    const char* text = yyjson_mut_write_opts(doc, 0, text_.restart(), &size, nullptr);
    require(text != nullptr, "write failed");
    return {text, size};
  }

  std::string_view write(const Document& document) {
    return write_message(build(document, values_.restart()));
  }

  yyjson_doc* parse(std::string_view input) {
    yyjson_doc* doc = yyjson_read_opts(const_cast<char*>(input.data()), input.size(), 0,
                                       values_.restart(), nullptr);
    require(doc != nullptr, "read failed");
    return doc;
  }

  void read(std::string_view input, Document& document) {
    yyjson_obj_iter root = yyjson_obj_iter_with(yyjson_doc_get_root(parse(input)));
    read_text(yyjson_obj_iter_get(&root, "id"), document.id);
    document.status = yyjson_get_int(yyjson_obj_iter_get(&root, "status"));
    yyjson_obj_iter meta = yyjson_obj_iter_with(yyjson_obj_iter_get(&root, "meta"));
    read_text(yyjson_obj_iter_get(&meta, "region"), document.meta.region);
    document.meta.version = yyjson_get_int(yyjson_obj_iter_get(&meta, "version"));
    yyjson_arr_iter items = yyjson_arr_iter_with(yyjson_obj_iter_get(&root, "items"));
    document.items.resize(items.max);
    for (Item& item : document.items) {
      yyjson_obj_iter object = yyjson_obj_iter_with(yyjson_arr_iter_next(&items));
      read_text(yyjson_obj_iter_get(&object, "sku"), item.sku);
      item.qty = yyjson_get_int(yyjson_obj_iter_get(&object, "qty"));
      item.price_minor = yyjson_get_sint(yyjson_obj_iter_get(&object, "price_minor"));
    }
  }

 private:
  Memory values_;
  Memory text_;
};

}  // namespace

int main(int argc, char** argv) { measure<Codec>(argc, argv); }
