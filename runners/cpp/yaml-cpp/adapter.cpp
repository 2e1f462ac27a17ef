// yaml-cpp: YAML::Node both ways, and the emitter alone as the direct route from a struct.
//
// A node's scalar is text with no type or style, so the string "58" is written as the number is.
// No option fixes that: SetStringFormat(DoubleQuoted) would quote a node's numbers too.
#include <yaml-cpp/yaml.h>

#include <optional>
#include <serbench/serbench.hpp>
#include <vector>

#include "aliases.hpp"
#include "node.hpp"
#include "version.hpp"

namespace {

struct Builder {
  using Node = YAML::Node;

  static Node null() { return Node(YAML::NodeType::Null); }
  static Node boolean(bool flag) { return Node(flag); }
  static Node int64(std::int64_t number) { return Node(number); }
  static Node uint64(std::uint64_t number) { return Node(number); }
  static Node float64(double number) { return Node(number); }
  static Node string(std::string_view text) { return Node(std::string(text)); }
  static Node list(std::size_t /*count*/) { return Node(YAML::NodeType::Sequence); }
  static Node map(std::size_t /*count*/) { return Node(YAML::NodeType::Map); }
  static void append(Node& list, const Node& item) { list.push_back(item); }
  static void insert(Node& map, std::string_view key, const Node& member) {
    map.force_insert(string(key), member);
  }
};

struct Sink {
  void null() const { out << YAML::Null; }
  void boolean(bool flag) const { out << flag; }
  void int64(std::int64_t number) const { out << number; }
  void uint64(std::uint64_t number) const { out << number; }
  void float64(double number) const { out << number; }
  void string(std::string_view text) const { out << std::string(text); }
  void begin_list(std::size_t /*count*/) const { out << YAML::BeginSeq; }
  void end_list() const { out << YAML::EndSeq; }
  void begin_map(std::size_t /*count*/) const { out << YAML::BeginMap; }
  void key(std::string_view text) const { string(text); }
  void end_map() const { out << YAML::EndMap; }

  YAML::Emitter& out;
};

template <class T>
class YamlCpp {
 public:
  using Message = YAML::Node;
  using Documents = std::vector<YAML::Node>;
  using Error = YAML::Exception;
  static constexpr bool kKeepsIdentity = true;

  Message to_message(const T& value) {
    std::conditional_t<serbench::Graph<T>, yaml_cpp::AliasingBuilder<Builder>, Builder> builder;
    return serbench::build(builder, value);
  }

  // An emitter cannot be reset, so each document has a new one.
  serbench::Bytes serialize(const Message& message) {
    YAML::Emitter& out = emitter_.emplace();
    out << message;
    return text_of(out);
  }

  // Only nodes have an identity, so a graph has no direct route.
  serbench::Bytes serialize_domain(const T& value)
    requires(!serbench::Graph<T>)
  {
    Sink sink{emitter_.emplace()};
    serbench::emit(sink, value);
    return text_of(sink.out);
  }

  void write(const Message& message, std::ostream& stream) {
    YAML::Emitter out(stream);
    out << message;
  }

  void write_domain(const T& value, std::ostream& stream)
    requires(!serbench::Graph<T>)
  {
    YAML::Emitter out(stream);
    Sink sink{out};
    serbench::emit(sink, value);
  }

  Documents deserialize(serbench::Bytes input) { return YAML::LoadAll(std::string(input.text())); }

  Documents read(std::istream& stream) { return YAML::LoadAll(stream); }

  void to_domain(const Documents& documents, T& out) {
    if constexpr (std::same_as<T, serbench::Value>) {
      if (documents.size() != 1) {
        serbench::Value::List values;
        for (const YAML::Node& document : documents) {
          serbench::extract(yaml_cpp::Node{.node = document}, values.emplace_back());
        }
        out = serbench::Value::tagged("documents", std::move(values));
        return;
      }
    }
    if constexpr (serbench::Graph<T>) {
      yaml_cpp::AliasedNode::Records records;
      serbench::extract(yaml_cpp::AliasedNode{{.node = documents.at(0)}, &records}, out);
    } else {
      serbench::extract(yaml_cpp::Node{.node = documents.at(0)}, out);
    }
  }

 private:
  static serbench::Bytes text_of(const YAML::Emitter& out) {
    if (!out.good()) {
      serbench::reject(out.GetLastError());
    }
    return serbench::bytes(out.c_str(), out.size());
  }

  std::optional<YAML::Emitter> emitter_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = YAML_CPP_VERSION,
      .claims = {"1.2", "1.2.2"},
      .writer = "YAML::Emitter",
      .reader = "YAML::LoadAll",
      .message = serbench::MessageKind::kDom,
      .stream = serbench::StreamMode::kTextOnStream,
      .exceptions = {{.reason = "its nodes hold numbers as text, so only the end-to-end scope "
                                "times their conversion"}},
  };
  return serbench::serve(argc, argv, {serbench::row<YamlCpp>("yaml-cpp", facts)});
}
