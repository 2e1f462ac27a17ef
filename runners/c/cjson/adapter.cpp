// cJSON: its tree, which refers to the domain's strings, printed into a reused buffer.
#include <cjson/cJSON.h>

#include <climits>
#include <memory>
#include <serbench/serbench.hpp>
#include <vector>

namespace {

using Tree = std::unique_ptr<cJSON, decltype([](cJSON* root) { cJSON_Delete(root); })>;

const char* terminated(std::string_view text) {
  if (SERBENCH_UNTYPED && text.contains('\0')) {
    serbench::unsupported("cJSON's strings end at a NUL");
  }
  return text.data();  // NOLINT(bugprone-suspicious-stringview-data-usage): the SDK terminates it
}

struct Builder {
  using Node = cJSON*;

  static Node null() { return cJSON_CreateNull(); }
  static Node boolean(bool flag) { return cJSON_CreateBool(static_cast<cJSON_bool>(flag)); }
  static Node int64(std::int64_t number) { return float64(static_cast<double>(number)); }
  static Node uint64(std::uint64_t number) { return float64(static_cast<double>(number)); }
  static Node float64(double number) { return cJSON_CreateNumber(number); }
  static Node string(std::string_view text) {
    return cJSON_CreateStringReference(terminated(text));
  }
  static Node copied_string(std::string_view text) { return cJSON_CreateString(terminated(text)); }
  static Node list(std::size_t /*count*/) { return cJSON_CreateArray(); }
  static Node map(std::size_t /*count*/) { return cJSON_CreateObject(); }
  static void append(Node list, Node item) { cJSON_AddItemToArray(list, item); }
  static void insert(Node map, std::string_view key, Node member) {
    cJSON_AddItemToObjectCS(map, terminated(key), member);
  }
};

struct Node {
  using Kind = serbench::Kind;

  struct Members {
    bool next() { return (member = member == nullptr ? first : member->next) != nullptr; }
    std::string_view key() const { return member->string; }
    Node value() const { return {member}; }

    const cJSON* first;
    const cJSON* member = nullptr;
  };

  Kind kind() const {
    switch (item->type) {
      case cJSON_False:
      case cJSON_True:
        return Kind::kBool;
      case cJSON_Number:
        return Kind::kFloat;
      case cJSON_String:
        return Kind::kString;
      case cJSON_Array:
        return Kind::kList;
      case cJSON_Object:
        return Kind::kMap;
      default:
        return Kind::kNull;
    }
  }
  bool boolean() const { return item->type == cJSON_True; }
  std::int64_t int64() const { return static_cast<std::int64_t>(item->valuedouble); }
  std::uint64_t uint64() const { return static_cast<std::uint64_t>(item->valuedouble); }
  double float64() const { return item->valuedouble; }
  std::string_view string() const {
    if (item->valuestring == nullptr) {
      serbench::mismatch("another kind of value in place of", "a string");
    }
    return item->valuestring;
  }
  Members members() const { return {.first = item->type == cJSON_Object ? item->child : nullptr}; }
  void items(auto&& visit) const {
    for (const cJSON* child = item->child; child != nullptr; child = child->next) {
      visit(Node{child});
    }
  }

  const cJSON* item;
};

template <class T>
class Cjson {
 public:
  using Message = Tree;

  Message to_message(const T& value) {
    Builder builder;
    return Tree(serbench::build(builder, value));
  }

  serbench::Bytes serialize(const Message& message) {
    while (cJSON_PrintPreallocated(message.get(), text_.data(), static_cast<int>(text_.size()),
                                   0) == 0) {
      if (text_.size() > INT_MAX / 2) {
        serbench::reject("cJSON_PrintPreallocated failed");
      }
      text_.resize(2 * text_.size());
    }
    return serbench::bytes(std::string_view(text_.data()));
  }

  Tree deserialize(serbench::Bytes input) {
    // The length counts the NUL, which makes cJSON reject text after the value.
    const char* end = nullptr;
    Tree root(cJSON_ParseWithLengthOpts(input.chars(), input.size() + 1, &end, 1));
    if (!root) {
      serbench::reject("error at byte " + std::to_string(end - input.chars()));
    }
    return root;
  }

  void to_domain(const Tree& root, T& out) { serbench::extract(Node{root.get()}, out); }

 private:
  std::vector<char> text_ = std::vector<char>(4096);
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = cJSON_Version(),
      .claims = {"rfc8259"},  // as json.org, which has the same grammar
      .options = {"unformatted", "require_null_terminated"},
      .writer = "cJSON_PrintPreallocated",
      .reader = "cJSON_ParseWithLengthOpts",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Cjson>("cjson", facts)});
}
