// Jansson: its reference-counted values, dumped into a reused buffer.
#include <jansson.h>

#include <memory>
#include <serbench/serbench.hpp>
#include <vector>

namespace {

using Owned = std::unique_ptr<json_t, decltype([](json_t* value) { json_decref(value); })>;

struct Builder {
  using Node = json_t*;

  static Node null() { return json_null(); }
  static Node boolean(bool flag) { return json_boolean(flag); }
  static Node int64(std::int64_t number) { return json_integer(number); }
  static Node float64(double number) {
    Node real = json_real(number);
    if (real == nullptr) {
      serbench::reject("json_real takes no NaN or infinity");
    }
    return real;
  }
  static Node string(std::string_view text) {
    Node node = json_stringn(text.data(), text.size());
    if (node == nullptr) {
      serbench::reject("json_stringn takes only UTF-8");
    }
    return node;
  }
  static Node list(std::size_t /*count*/) { return json_array(); }
  static Node map(std::size_t /*count*/) { return json_object(); }
  static void append(Node list, Node item) { json_array_append_new(list, item); }
  static void insert(Node map, std::string_view key, Node member) {
    if (json_object_setn_new(map, key.data(), key.size(), member) != 0) {
      serbench::reject("json_object_setn_new takes only UTF-8 keys");
    }
  }
};

struct Node {
  using Kind = serbench::Kind;

  struct Members {
    bool next() {
      place = place == nullptr ? json_object_iter(object) : json_object_iter_next(object, place);
      return place != nullptr;
    }
    std::string_view key() const {
      return {json_object_iter_key(place), json_object_iter_key_len(place)};
    }
    Node value() const { return {json_object_iter_value(place)}; }

    json_t* object;
    void* place = nullptr;
  };

  Kind kind() const {
    switch (json_typeof(value)) {
      case JSON_TRUE:
      case JSON_FALSE:
        return Kind::kBool;
      case JSON_INTEGER:
        return Kind::kInt;
      case JSON_REAL:
        return Kind::kFloat;
      case JSON_STRING:
        return Kind::kString;
      case JSON_ARRAY:
        return Kind::kList;
      case JSON_OBJECT:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  bool boolean() const { return json_is_true(value); }
  std::int64_t int64() const { return json_integer_value(value); }
  double float64() const { return json_number_value(value); }
  std::string_view string() const { return {json_string_value(value), json_string_length(value)}; }
  Members members() const { return {.object = value}; }
  void items(auto&& visit) const {
    const std::size_t count = json_array_size(value);
    for (std::size_t index = 0; index < count; ++index) {
      visit(Node{json_array_get(value, index)});
    }
  }

  json_t* value;
};

template <class T>
class Jansson {
 public:
  using Message = Owned;

  // RFC 4627 has only objects and arrays at the top, and so has Jansson unless it is told.
  static Jansson from_schema(const serbench::Value& schema) {
    const serbench::Value* version =
        schema.is<serbench::Value::Map>() ? schema.find("version") : nullptr;
    Jansson adapter;
    if (version != nullptr && version->text() == "rfc4627") {
      adapter.read_flags_ = JSON_ALLOW_NUL;
    }
    return adapter;
  }

  Message to_message(const T& value) {
    Builder builder;
    return Owned(serbench::build(builder, value));
  }

  serbench::Bytes serialize(const Message& message) {
    const std::size_t size =
        json_dumpb(message.get(), text_.data(), text_.size(), JSON_COMPACT | JSON_ENCODE_ANY);
    if (size == 0) {
      serbench::reject("json_dumpb failed");
    }
    if (size > text_.size()) {
      text_.resize(2 * size);
      return serialize(message);
    }
    return serbench::bytes(text_.data(), size);
  }

  Owned deserialize(serbench::Bytes input) {
    json_error_t error;
    Owned root(json_loadb(input.chars(), input.size(), read_flags_, &error));
    if (!root) {
      serbench::reject(error.text);
    }
    return root;
  }

  void to_domain(const Owned& root, T& out) { serbench::extract(Node{root.get()}, out); }

 private:
  std::size_t read_flags_ = JSON_DECODE_ANY | JSON_ALLOW_NUL;
  std::vector<char> text_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = jansson_version_str(),
      .claims = {"rfc4627"},
      .options = {"JSON_COMPACT", "JSON_ENCODE_ANY", "JSON_DECODE_ANY", "JSON_ALLOW_NUL"},
      .writer = "json_dumpb",
      .reader = "json_loadb",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Jansson>("jansson", facts)});
}
