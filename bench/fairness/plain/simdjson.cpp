// simdjson: a reused string builder with constant keys, and reused parsers on padded input.
#include <simdjson.h>

#include "plain.hpp"

namespace {

using namespace std::string_view_literals;

class Codec {
 public:
  std::string_view write(const Document& document) {
    builder_.clear();
    builder_.append_raw(R"({"id":)"sv);
    builder_.escape_and_append_with_quotes(document.id);
    builder_.append_raw(R"(,"status":)"sv);
    builder_.append(document.status);
    builder_.append_raw(R"(,"meta":{"region":)"sv);
    builder_.escape_and_append_with_quotes(document.meta.region);
    builder_.append_raw(R"(,"version":)"sv);
    builder_.append(document.meta.version);
    builder_.append_raw(R"(},"items":[)"sv);
    for (const Item& item : document.items) {
      if (&item != document.items.data()) {
        builder_.append_comma();
      }
      builder_.append_raw(R"({"sku":)"sv);
      builder_.escape_and_append_with_quotes(item.sku);
      builder_.append_raw(R"(,"qty":)"sv);
      builder_.append(item.qty);
      builder_.append_raw(R"(,"price_minor":)"sv);
      builder_.append(item.price_minor);
      builder_.end_object();
    }
    builder_.append_raw("]}"sv);
    return builder_.view();
  }

  simdjson::dom::element parse(std::string_view input) {
    return dom_parser_.parse(input.data(), input.size(), /*realloc_if_needed=*/false);
  }

  void read(std::string_view input, Document& document) {
    simdjson::ondemand::document json = parser_.iterate(input, input.size() + Pool::kPadding);
    simdjson::ondemand::object root = json.get_object();
    document.id = std::string_view(root["id"]);
    document.status = static_cast<std::int32_t>(root["status"].get_int64().value());
    simdjson::ondemand::object meta = root["meta"];
    document.meta.region = std::string_view(meta["region"]);
    document.meta.version = static_cast<std::int32_t>(meta["version"].get_int64().value());
    std::size_t count = 0;
    for (simdjson::ondemand::object object : root["items"].get_array()) {
      if (count == document.items.size()) {
        document.items.emplace_back();
      }
      Item& item = document.items[count++];
      item.sku = std::string_view(object["sku"]);
      item.qty = static_cast<std::int32_t>(object["qty"].get_int64().value());
      item.price_minor = object["price_minor"];
    }
    document.items.resize(count);
  }

 private:
  simdjson::builder::string_builder builder_;
  simdjson::dom::parser dom_parser_;
  simdjson::ondemand::parser parser_;
};

}  // namespace

int main(int argc, char** argv) { measure<Codec>(argc, argv); }
