// libfyaml: documents both ways, and events as the direct routes from and to a struct.
// <libfyaml.h> also brings in headers that are not valid C++23.
#include <libfyaml/libfyaml-core.h>

#include <serbench/serbench.hpp>
#include <string>

#include "node.hpp"
#include "read.hpp"
#include "write.hpp"

namespace {

using fyaml::Owned;

int append_text(fy_emitter* /*emitter*/, fy_emitter_write_type /*type*/, const char* text, int size,
                void* buffer) {
  static_cast<std::string*>(buffer)->append(text, static_cast<std::size_t>(size));
  return size;
}

template <class T>
class Libfyaml {
 public:
  using Message = Owned<fy_document>;
  using Documents = fyaml::Documents;

  Message to_message(const T& value) {
    Message document(fy_document_create(nullptr));
    fyaml::Builder builder{document.get()};
    fyaml::check(fy_document_set_root(document.get(), serbench::build(builder, value)));
    return document;
  }

  const std::string& serialize(const Message& message) {
    fyaml::check(fy_emit_document(new_emitter().get(), message.get()));
    return text_;
  }

  const std::string& serialize_domain(const T& value) {
    const Owned<fy_emitter> emitter = new_emitter();
    const fyaml::Sink sink{emitter.get()};
    constexpr int kImplicit = 1;
    sink.event(FYET_STREAM_START);
    sink.event(FYET_DOCUMENT_START, kImplicit, nullptr, nullptr);
    serbench::emit(sink, value);
    sink.event(FYET_DOCUMENT_END, kImplicit);
    sink.event(FYET_STREAM_END);
    return text_;
  }

  const Documents& deserialize(serbench::Bytes input) { return documents_.load(input); }

  void deserialize_domain(serbench::Bytes input, T& out)
    requires serbench::Struct<T>
  {
    events_.start(input);
    serbench::extract(events_, out);
    events_.finish();
  }

  void to_domain(const Documents& documents, T& out) {
    if constexpr (std::same_as<T, serbench::Value>) {
      if (documents.size() != 1) {
        serbench::Value::List values;
        for (const Message& document : documents) {
          serbench::extract(fyaml::root(document), values.emplace_back());
        }
        out = serbench::Value::tagged("documents", std::move(values));
        return;
      }
    }
    serbench::extract(fyaml::root(documents.at(0)), out);
  }

 private:
  // A used emitter would go on with its stream, and mark the start of a second document.
  Owned<fy_emitter> new_emitter() {
    text_.clear();
    const fy_emitter_cfg config{
        .flags = FYECF_WIDTH_INF, .output = append_text, .userdata = &text_, .diag = diag_.get()};
    return Owned<fy_emitter>(fy_emitter_create(&config));
  }

  Owned<fy_diag> diag_ = fyaml::collecting_diag();
  std::string text_;
  fyaml::DocumentReader documents_;
  fyaml::EventReader events_;
};

}  // namespace

int main(int argc, char** argv) {
  const serbench::Facts facts{
      .version = fy_library_version(),
      .claims = {"1.2", "1.2.2"},
      .options = {"aliases are resolved", "FYECF_WIDTH_INF", "strings are double-quoted"},
      .writer = "fy_emit_document",
      .reader = "fy_parse_load_document, then fy_node_get_scalar on every scalar",
      .message = serbench::MessageKind::kDom,
      .reuses_buffer = true,
      .borrows_input = true,
      .exceptions = {{.reason = "its nodes hold numbers as text, so only the end-to-end scope "
                                "times their conversion"}},
  };
  return serbench::serve(argc, argv, {serbench::row<Libfyaml>("libfyaml", facts)});
}
