// RapidJSON: a reused writer and buffer, and in situ parsing with SIMD into user buffers.
#ifdef __SSE4_2__
#define RAPIDJSON_SSE42
#endif

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <array>

#include "plain.hpp"

namespace {

using Allocator = rapidjson::MemoryPoolAllocator<>;
using Dom = rapidjson::GenericDocument<rapidjson::UTF8<>, Allocator, Allocator>;
using rapidjson::Value;

constexpr unsigned kFlags = rapidjson::kParseFullPrecisionFlag;

Value text_of(const std::string& text) {
  return Value(rapidjson::StringRef(text.data(), text.size()));
}

// The getters only assert, so each member's type is checked first.
template <auto kIsRightType>
const Value& member(const Value& object, const Value::StringRefType& name) {
  const auto found = object.FindMember(Value(name));
  require(found != object.MemberEnd() && (found->value.*kIsRightType)(), "no such member");
  return found->value;
}

void read_text(const Value& object, const Value::StringRefType& name, std::string& text) {
  const Value& value = member<&Value::IsString>(object, name);
  text.assign(value.GetString(), value.GetStringLength());
}

class Codec {
 public:
  Value build(const Document& document) {
    Value meta(rapidjson::kObjectType);
    meta.MemberReserve(2, messages_)
        .AddMember("region", text_of(document.meta.region), messages_)
        .AddMember("version", document.meta.version, messages_);
    Value items(rapidjson::kArrayType);
    items.Reserve(document.items.size(), messages_);
    for (const Item& item : document.items) {
      Value object(rapidjson::kObjectType);
      object.MemberReserve(3, messages_)
          .AddMember("sku", text_of(item.sku), messages_)
          .AddMember("qty", item.qty, messages_)
          .AddMember("price_minor", item.price_minor, messages_);
      items.PushBack(object, messages_);
    }
    Value root(rapidjson::kObjectType);
    root.MemberReserve(4, messages_)
        .AddMember("id", text_of(document.id), messages_)
        .AddMember("status", document.status, messages_)
        .AddMember("meta", meta, messages_)
        .AddMember("items", items, messages_);
    return root;
  }

  std::string_view write_message(const Value& root) {
    restart();
    require(root.Accept(writer_), "write failed");
    return {buffer_.GetString(), buffer_.GetSize()};
  }

  std::string_view write(const Document& document) {
    restart();
    writer_.StartObject();
    key("id").String(document.id.data(), document.id.size());
    key("status").Int(document.status);
    key("meta").StartObject();
    key("region").String(document.meta.region.data(), document.meta.region.size());
    key("version").Int(document.meta.version);
    writer_.EndObject();
    key("items").StartArray();
    for (const Item& item : document.items) {
      writer_.StartObject();
      key("sku").String(item.sku.data(), item.sku.size());
      key("qty").Int(item.qty);
      key("price_minor").Int64(item.price_minor);
      writer_.EndObject();
    }
    writer_.EndArray();
    writer_.EndObject();
    return {buffer_.GetString(), buffer_.GetSize()};
  }

  // The input must outlast the call unchanged, so a copy is parsed.
  Dom parse(std::string_view input) {
    copy_.assign(input);
    values_.Clear();
    stack_.Clear();
    Dom dom(&values_, stack_buffer_.size() / 2, &stack_);
    require(!dom.ParseInsitu<kFlags>(copy_.data()).HasParseError(), "read failed");
    return dom;
  }

  void read(std::string_view input, Document& document) {
    const Dom root = parse(input);
    require(root.IsObject(), "not an object");
    read_text(root, "id", document.id);
    document.status = member<&Value::IsInt>(root, "status").GetInt();
    const Value& meta = member<&Value::IsObject>(root, "meta");
    read_text(meta, "region", document.meta.region);
    document.meta.version = member<&Value::IsInt>(meta, "version").GetInt();
    const Value& items = member<&Value::IsArray>(root, "items");
    document.items.resize(items.Size());
    auto item = document.items.begin();
    for (const Value& object : items.GetArray()) {
      require(object.IsObject(), "not an object");
      read_text(object, "sku", item->sku);
      item->qty = member<&Value::IsInt>(object, "qty").GetInt();
      item->price_minor = member<&Value::IsInt64>(object, "price_minor").GetInt64();
      ++item;
    }
  }

 private:
  using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

  void restart() {
    buffer_.Clear();
    writer_.Reset(buffer_);
  }

  Writer& key(const Value::StringRefType& name) {
    writer_.Key(name.s, name.length);
    return writer_;
  }

  Allocator messages_;
  rapidjson::StringBuffer buffer_;
  Writer writer_;
  std::string copy_;
  std::array<char, 16384> value_buffer_{};
  std::array<char, 16384> stack_buffer_{};
  Allocator values_{value_buffer_.data(), value_buffer_.size()};
  Allocator stack_{stack_buffer_.data(), stack_buffer_.size()};
};

}  // namespace

int main(int argc, char** argv) { measure<Codec>(argc, argv); }
