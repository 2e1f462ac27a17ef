// libbson: a bson_t is the encoded bytes, so it is built on the clock, in a reused buffer. Reading
// visits every field in place, and the iterators check the bounds of each.
#include <bson/bson.h>

#include <serbench/serbench.hpp>

#include "node.hpp"
#include "sink.hpp"
#include "untyped.hpp"

namespace {

Root open_document(serbench::Bytes input) {
  bson_t document;
  if (!bson_init_static(&document, input.data(), input.size())) {
    serbench::reject("bson_init_static refused the document's length or last byte");
  }
  return {input};
}

template <class T>
class Libbson {
 public:
  using Message = T;

  serbench::Bytes serialize(const T& message) {
    sink_.restart();
    serbench::emit(sink_, message);
    return sink_.written();
  }

  auto deserialize(serbench::Bytes input) {
    const Root root = open_document(input);
    if constexpr (serbench::Struct<T>) {
      serbench::touch<T>(root);
      return root;
    } else {
      return untyped(root);
    }
  }

  void to_domain(Root root, T& out) { serbench::extract(root, out); }

  void deserialize_domain(serbench::Bytes input, T& out) { to_domain(open_document(input), out); }

 private:
  Sink sink_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = bson_get_version(),
      .claims = {"1.1", "1.1-decimal128"},
      .writer = "bson_append_*",
      .reader = "bson_init_static, bson_iter_*",
      .message = serbench::MessageKind::kInPlace,
      .reuses_buffer = true,
      .borrows_input = true,
  };
  return serbench::serve(argc, argv, {serbench::row<Libbson>("libbson", facts)});
}
