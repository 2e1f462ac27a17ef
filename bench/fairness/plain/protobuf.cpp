// protobuf: one message and one string, reused so that they keep their memory.
#include "document.pb.h"
#include "plain.hpp"

namespace {

void fill(const Document& document, pb::Document& message) {
  message.set_id(document.id);
  message.set_status(document.status);
  pb::Meta& meta = *message.mutable_meta();
  meta.set_region(document.meta.region);
  meta.set_version(document.meta.version);
  for (const Item& item : document.items) {
    pb::Item& added = *message.add_items();
    added.set_sku(item.sku);
    added.set_qty(item.qty);
    added.set_price_minor(item.price_minor);
  }
}

class Codec {
 public:
  pb::Document build(const Document& document) {
    pb::Document message;
    fill(document, message);
    return message;
  }

  std::string_view write_message(const pb::Document& message) {
    require(message.SerializeToString(&buffer_), "write failed");
    return buffer_;
  }

  std::string_view write(const Document& document) {
    message_.Clear();
    fill(document, message_);
    return write_message(message_);
  }

  const pb::Document* parse(std::string_view input) {
    require(message_.ParseFromString(input), "read failed");
    return &message_;
  }

  void read(std::string_view input, Document& document) {
    const pb::Document& message = *parse(input);
    document.id = message.id();
    document.status = message.status();
    document.meta.region = message.meta().region();
    document.meta.version = message.meta().version();
    document.items.resize(message.items_size());
    auto item = document.items.begin();
    for (const pb::Item& held : message.items()) {
      item->sku = held.sku();
      item->qty = held.qty();
      item->price_minor = held.price_minor();
      ++item;
    }
  }

 private:
  pb::Document message_;
  std::string buffer_;
};

}  // namespace

int main(int argc, char** argv) { measure<Codec>(argc, argv); }
