// FlatBuffers: a reused builder with the generated Create functions, and the verifier.
#include "document_generated.h"
#include "plain.hpp"

namespace {

const fb::Document& verified(std::string_view input) {
  flatbuffers::Verifier verifier(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
  require(fb::VerifyDocumentBuffer(verifier), "the verifier refused the buffer");
  return *fb::GetDocument(input.data());
}

void keep_text(const flatbuffers::String* text) {
  keep(text->data());
  keep(text->size());
}

class Codec {
 public:
  std::string_view write(const Document& document) {
    builder_.Clear();
    const auto id = builder_.CreateString(document.id);
    const auto region = builder_.CreateString(document.meta.region);
    const auto meta = fb::CreateMeta(builder_, region, document.meta.version);
    items_.clear();
    for (const Item& item : document.items) {
      const auto sku = builder_.CreateString(item.sku);
      items_.push_back(fb::CreateItem(builder_, sku, item.qty, item.price_minor));
    }
    const auto items = builder_.CreateVector(items_);
    builder_.Finish(fb::CreateDocument(builder_, id, document.status, meta, items));
    return {reinterpret_cast<const char*>(builder_.GetBufferPointer()), builder_.GetSize()};
  }

  const fb::Document* parse(std::string_view input) {
    const fb::Document& root = verified(input);
    keep_text(root.id());
    keep(root.status());
    keep_text(root.meta()->region());
    keep(root.meta()->version());
    for (const fb::Item* item : *root.items()) {
      keep_text(item->sku());
      keep(item->qty());
      keep(item->price_minor());
    }
    return &root;
  }

  void read(std::string_view input, Document& document) {
    const fb::Document& root = verified(input);
    document.id = root.id()->string_view();
    document.status = root.status();
    document.meta.region = root.meta()->region()->string_view();
    document.meta.version = root.meta()->version();
    document.items.resize(root.items()->size());
    auto item = document.items.begin();
    for (const fb::Item* held : *root.items()) {
      item->sku = held->sku()->string_view();
      item->qty = held->qty();
      item->price_minor = held->price_minor();
      ++item;
    }
  }

 private:
  flatbuffers::FlatBufferBuilder builder_;
  std::vector<flatbuffers::Offset<fb::Item>> items_;
};

}  // namespace

int main(int argc, char** argv) { measure<Codec>(argc, argv); }
