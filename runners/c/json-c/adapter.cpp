// json-c: its objects, with one print buffer and one tokener for all calls.
#include <json-c/json.h>

#include <memory>
#include <serbench/serbench.hpp>

#include "values.hpp"

namespace {

struct Free {
  void operator()(json_object* object) const { json_object_put(object); }
  void operator()(json_tokener* tokener) const { json_tokener_free(tokener); }
};

using Owned = std::unique_ptr<json_object, Free>;

// The default of 32 would refuse data that serbench takes.
constexpr int kDepth = 1024;

template <class T>
class JsonC {
 public:
  using Message = Owned;

  Message to_message(const T& value) {
    Builder builder;
    return Owned(serbench::build(builder, value));
  }

  // An object prints into a buffer of its own and keeps it. So that the pool does not fill with
  // text, each is printed as the one item of the same array, whose brackets are left off.
  serbench::Bytes serialize(const Message& message) {
    json_object_array_put_idx(holder_.get(), 0, json_object_get(message.get()));
    std::size_t size = 0;
    const char* text = json_object_to_json_string_length(
        holder_.get(), JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE, &size);
    json_object_array_put_idx(holder_.get(), 0, nullptr);
    if (text == nullptr) {
      serbench::reject("json_object_to_json_string_length failed");
    }
    return serbench::bytes(text + 1, size - 2);
  }

  Owned deserialize(serbench::Bytes input) {
    json_tokener_reset(tokener_.get());
    // The length counts the NUL, which tells the tokener that no more is to come.
    Owned root(
        json_tokener_parse_ex(tokener_.get(), input.chars(), static_cast<int>(input.size() + 1)));
    if (const auto error = json_tokener_get_error(tokener_.get()); error != json_tokener_success) {
      serbench::reject(json_tokener_error_desc(error));
    }
    if (json_tokener_get_parse_end(tokener_.get()) < input.size()) {
      serbench::reject("bytes are left after the value");
    }
    return root;
  }

  void to_domain(const Owned& root, T& out) { serbench::extract(Node{root.get()}, out); }

 private:
  std::unique_ptr<json_tokener, Free> tokener_{json_tokener_new_ex(kDepth)};
  Owned holder_{json_object_new_array()};
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = json_c_version(),
      .claims = {"rfc8259"},
      .options = {"JSON_C_TO_STRING_PLAIN", "JSON_C_TO_STRING_NOSLASHESCAPE", "depth 1024",
                  "printed inside one reused array"},
      .writer = "json_object_to_json_string_length",
      .reader = "json_tokener_parse_ex",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
  };
  return serbench::serve(argc, argv, {serbench::row<JsonC>("json-c", facts)});
}
