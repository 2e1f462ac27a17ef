// libfyaml's parser, reused, as a source of documents or of events.
#pragma once

#include <libfyaml/libfyaml-core.h>

#include <memory>
#include <string>
#include <vector>

#include "node.hpp"

namespace fyaml {

struct Free {
  void operator()(fy_diag* diag) const { fy_diag_unref(diag); }
  void operator()(fy_document* document) const { fy_document_destroy(document); }
  void operator()(fy_emitter* emitter) const { fy_emitter_destroy(emitter); }
  void operator()(fy_parser* parser) const { fy_parser_destroy(parser); }
};

template <class P>
using Owned = std::unique_ptr<P, Free>;

using Documents = std::vector<Owned<fy_document>>;

inline Node root(const Owned<fy_document>& document) {
  return Node(fy_document_root(document.get()));
}

inline Owned<fy_diag> collecting_diag() {
  Owned<fy_diag> diag(fy_diag_create(nullptr));
  fy_diag_set_collect_errors(diag.get(), true);
  return diag;
}

class Parser {
 public:
  explicit Parser(fy_parse_cfg_flags flags) : flags_(flags) { renew(); }

  fy_parser* get() const { return parser_.get(); }

  // A parser takes new input once it has reached the end of the last. fy_parser_reset is no way
  // there: it drops the default tag handles and version, and valid input then fails.
  void start(serbench::Bytes input) {
    if (fy_parser_set_string(get(), input.chars(), input.size()) != 0) {
      renew();
      fy_parser_set_string(get(), input.chars(), input.size());
    }
  }

  [[noreturn]] void fail() {
    void* place = nullptr;
    const fy_diag_error* error = fy_diag_errors_iterate(diag_.get(), &place);
    const std::string reason = error == nullptr ? "the stream has an error" : error->msg;
    renew();
    serbench::reject(reason);
  }

 private:
  void renew() {
    diag_ = collecting_diag();
    const fy_parse_cfg config{.flags = flags_, .diag = diag_.get()};
    parser_.reset(fy_parser_create(&config));
  }

  fy_parse_cfg_flags flags_;
  Owned<fy_diag> diag_;
  Owned<fy_parser> parser_;
};

class DocumentReader {
 public:
  const Documents& load(serbench::Bytes input) {
    documents_.clear();
    parser_.start(input);
    while (fy_document* document = fy_parse_load_document(parser_.get())) {
      bool unresolved = false;
      read_all_text(root(documents_.emplace_back(document)), unresolved);
      // FYPCF_RESOLVE_DOCUMENT would add this pass to documents that do not need it.
      if (unresolved && fy_document_resolve(document) != 0) {
        parser_.fail();
      }
    }
    if (fy_parser_get_stream_error(parser_.get())) {
      parser_.fail();
    }
    return documents_;
  }

 private:
  Parser parser_{FYPCF_DEFAULT_VERSION_AUTO};
  Documents documents_;
};

// A forward-only node, which stands on a value's first event.
class EventReader : public Scalar {
 public:
  struct Members {
    bool next() const { return events->advance() != FYET_MAPPING_END; }
    std::string_view key() const { return events->string(); }
    EventReader& value() const {
      events->advance();
      return *events;
    }

    EventReader* events;
  };

  void start(serbench::Bytes input) {
    event_.reset();
    parser_.start(input);
    while (advance() != FYET_DOCUMENT_START) {
    }
    advance();
  }
  void finish() {
    while (advance() != FYET_STREAM_END) {
    }
    event_.reset();
  }

  Kind kind() const {
    if (event_->type != FYET_SCALAR) {
      return event_->type == FYET_MAPPING_START ? Kind::kMap : Kind::kList;
    }
    if (is_plain() && (string() == "true" || string() == "false")) {
      return Kind::kBool;
    }
    return is_plain() && number_in<double>(string()) ? Kind::kFloat : Kind::kString;
  }
  bool is_plain() const { return fy_event_get_node_style(event_.get()) == FYNS_PLAIN; }
  std::string_view string() const {
    expect(FYET_SCALAR);
    std::size_t size = 0;
    const char* text = fy_token_get_text(event_->scalar.value, &size);
    return {text, size};
  }
  Members members() {
    expect(FYET_MAPPING_START);
    return {this};
  }
  void items(auto&& visit) {
    expect(FYET_SEQUENCE_START);
    while (advance() != FYET_SEQUENCE_END) {
      visit(*this);
    }
  }

 private:
  struct Recycle {
    void operator()(fy_event* event) const { fy_parser_event_free(parser, event); }
    fy_parser* parser;
  };

  fy_event_type advance() {
    event_.reset();
    event_ = {fy_parser_parse(parser_.get()), Recycle{parser_.get()}};
    if (!event_) {
      parser_.fail();
    }
    return event_->type;
  }

  void expect(fy_event_type type) const {
    if (event_->type != type) {
      serbench::mismatch("an unexpected", fy_event_type_get_text(event_->type));
    }
  }

  Parser parser_{FYPCF_RESOLVE_DOCUMENT};
  std::unique_ptr<fy_event, Recycle> event_;
};

}  // namespace fyaml
