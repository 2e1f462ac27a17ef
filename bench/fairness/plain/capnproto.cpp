// Cap'n Proto: a builder on reused scratch space, and a reader straight on the input.
#include <capnp/message.h>
#include <capnp/serialize.h>

#include <array>

#include "document.capnp.h"
#include "plain.hpp"

namespace {

kj::ArrayPtr<const capnp::word> words_of(std::string_view input) {
  return {reinterpret_cast<const capnp::word*>(input.data()), input.size() / sizeof(capnp::word)};
}

capnp::Text::Reader text_of(const std::string& text) { return {text.data(), text.size()}; }

void read_text(capnp::Text::Reader held, std::string& text) {
  text.assign(held.begin(), held.size());
}

void keep_text(capnp::Text::Reader text) {
  keep(text.begin());
  keep(text.size());
}

class Codec {
 public:
  std::string_view write(const Document& document) {
    capnp::MallocMessageBuilder message(kj::arrayPtr(scratch_.data(), scratch_.size()));
    auto root = message.initRoot<cp::Document>();
    root.setId(text_of(document.id));
    root.setStatus(document.status);
    auto meta = root.initMeta();
    meta.setRegion(text_of(document.meta.region));
    meta.setVersion(document.meta.version);
    auto item = document.items.begin();
    for (auto added : root.initItems(document.items.size())) {
      added.setSku(text_of(item->sku));
      added.setQty(item->qty);
      added.setPriceMinor(item->price_minor);
      ++item;
    }
    kj::ArrayOutputStream output(kj::arrayPtr(buffer_.data(), buffer_.size()));
    capnp::writeMessage(output, message);
    return {output.getArray().asChars().begin(), output.getArray().size()};
  }

  std::size_t parse(std::string_view input) {
    capnp::FlatArrayMessageReader message(words_of(input));
    const auto root = message.getRoot<cp::Document>();
    keep_text(root.getId());
    keep(root.getStatus());
    const auto meta = root.getMeta();
    keep_text(meta.getRegion());
    keep(meta.getVersion());
    const auto items = root.getItems();
    for (const auto item : items) {
      keep_text(item.getSku());
      keep(item.getQty());
      keep(item.getPriceMinor());
    }
    return items.size();
  }

  void read(std::string_view input, Document& document) {
    capnp::FlatArrayMessageReader message(words_of(input));
    const auto root = message.getRoot<cp::Document>();
    read_text(root.getId(), document.id);
    document.status = root.getStatus();
    const auto meta = root.getMeta();
    read_text(meta.getRegion(), document.meta.region);
    document.meta.version = meta.getVersion();
    const auto items = root.getItems();
    document.items.resize(items.size());
    auto item = document.items.begin();
    for (const auto held : items) {
      read_text(held.getSku(), item->sku);
      item->qty = held.getQty();
      item->price_minor = held.getPriceMinor();
      ++item;
    }
  }

 private:
  std::array<capnp::word, 1024> scratch_{};
  std::array<kj::byte, 8192> buffer_{};
};

}  // namespace

int main(int argc, char** argv) { measure<Codec>(argc, argv); }
