#include "serbench/value.hpp"

#include <stdexcept>

namespace serbench {

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(BigInt number) : data_(std::move(number)) {}
Value::Value(Blob blob) : data_(std::move(blob)) {}
Value::Value(List list) : data_(std::move(list)) {}
Value::Value(Map map) : data_(std::move(map)) {}
Value::Value(Numbers numbers) : data_(std::move(numbers)) {}

Value Value::blob(Bytes data) { return Blob{std::string(data.text())}; }

Value Value::tagged(std::string tag, Value content) {
  Value value;
  Tagged& tagged = value.data_.emplace<Tagged>();
  tagged.tag = std::move(tag);
  tagged.content.push_back(std::move(content));
  return value;
}

const Value* Value::find(std::string_view key) const {
  for (const auto& [name, member] : as<Map>()) {
    if (name.is<std::string>() && name.text() == key) {
      return &member;
    }
  }
  return nullptr;
}

const Value& Value::at(std::string_view key) const {
  const Value* member = find(key);
  if (member == nullptr) {
    throw std::runtime_error("a frame lacks the key " + std::string(key));
  }
  return *member;
}

Value::List unpack(const Numbers& numbers) {
  return std::visit([](const auto& list) { return Value::List(list.begin(), list.end()); },
                    numbers);
}

}  // namespace serbench
