// libplist: one tree, in the binary and XML encodings. Its writers allocate their own output.
#include <plist/plist.h>

#include <memory>
#include <serbench/serbench.hpp>

#include "nodes.hpp"

namespace {

struct Output {
  const char* data() const { return text.get(); }
  std::size_t size() const { return length; }

  std::unique_ptr<char, void (*)(char*)> text;
  std::uint32_t length = 0;
};

template <class T, auto kWrite, auto kFreeOutput, auto kRead>
struct Libplist {
  using Message = Tree;

  Message to_message(const T& value) {
    Builder builder;
    return Message(serbench::build(builder, value));
  }

  Output serialize(const Message& message) {
    Output output{.text = {nullptr, kFreeOutput}};
    kWrite(message.get(), std::out_ptr(output.text), &output.length);
    if (!output.text) {
      serbench::reject("the library wrote nothing");
    }
    return output;
  }

  Message deserialize(serbench::Bytes input) {
    Message root;
    kRead(input.chars(), input.size(), std::out_ptr(root));
    if (!root) {
      serbench::reject("the library returned no property list");
    }
    return root;
  }

  void to_domain(const Message& root, T& out) { serbench::extract(Node{root.get()}, out); }
};

template <class T>
using Binary = Libplist<T, plist_to_bin, plist_to_bin_free, plist_from_bin>;

template <class T>
using Xml = Libplist<T, plist_to_xml, plist_to_xml_free, plist_from_xml>;

serbench::Facts facts(const char* claim, const std::string& suffix) {
  return {
      .version = LIBPLIST_VERSION,
      .claims = {claim},
      .writer = "plist_to_" + suffix,
      .reader = "plist_from_" + suffix,
      .message = serbench::MessageKind::kDom,
  };
}

}  // namespace

int main(int argc, char** argv) {
  return serbench::serve(argc, argv,
                         {
                             serbench::row<Binary>("libplist-binary", facts("binary", "bin")),
                             serbench::row<Xml>("libplist-xml", facts("xml", "xml")),
                         });
}
