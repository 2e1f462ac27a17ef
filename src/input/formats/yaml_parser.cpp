#include "input/formats/yaml_parser.hpp"

#include <simdutf.h>

#include <algorithm>

#include "datasets/generate.hpp"
#include "support/error.hpp"

namespace serbench::input {
namespace {

std::string_view get_token_text(fy_token* token) {
  std::size_t length = 0;
  const char* text = token == nullptr ? nullptr : fy_token_get_text(token, &length);
  return text == nullptr ? std::string_view() : std::string_view(text, length);
}

}  // namespace

YamlParser::YamlParser(TextStream& text, const Sample& sample) : text_(&text), sample_(&sample) {
  fy_diag_cfg quiet{};
  fy_diag_cfg_default(&quiet);
  quiet.fp = nullptr;
  errors_.reset(fy_diag_create(&quiet));
  fy_diag_set_collect_errors(errors_.get(), true);
  const fy_parse_cfg options{.flags = FYPCF_QUIET, .diag = errors_.get()};
  parser_.reset(fy_parser_create(&options));
  if (!parser_ || fy_parser_set_input_callback(parser_.get(), this, read_callback) != 0) {
    throw std::bad_alloc();
  }
}

YamlParser::~YamlParser() { fy_parser_event_free(parser_.get(), event_); }

fy_event_type YamlParser::read_event() {
  fy_parser_event_free(parser_.get(), std::exchange(event_, nullptr));
  bytes_read_at_last_event_ = bytes_read_;
  event_ = fy_parser_parse(parser_.get());
  if (input_error_) {
    std::rethrow_exception(input_error_);
  }
  if (event_ == nullptr) {
    void* iterator = nullptr;
    const fy_diag_error* error = fy_diag_errors_iterate(errors_.get(), &iterator);
    if (error == nullptr) {
      fail("malformed YAML after this point; correct the syntax there");
    }
    throw InputError("{}:{}: malformed YAML: {}; correct the syntax there",
                     sample_->format_location(error->line), error->column, error->msg);
  }
  if (const fy_mark* start = fy_event_start_mark(event_)) {
    mark_ = *start;
  }
  return event_->type;
}

std::string_view YamlParser::get_scalar() const { return get_token_text(event_->scalar.value); }

bool YamlParser::is_plain_scalar() const {
  return event_->type == FYET_SCALAR && (event_->scalar.value == nullptr ||
                                         fy_token_scalar_style(event_->scalar.value) == FYSS_PLAIN);
}

std::string_view YamlParser::get_alias() const { return get_token_text(event_->alias.anchor); }

std::string_view YamlParser::get_anchor() const {
  return get_token_text(fy_event_get_anchor_token(event_));
}

std::string_view YamlParser::get_tag() const {
  return get_token_text(fy_event_get_tag_token(event_));
}

void YamlParser::fail(std::string_view problem) const {
  throw InputError("{}:{}: {}", sample_->format_location(get_line()), get_column(), problem);
}

ssize_t YamlParser::read_callback(void* parser, void* buffer, std::size_t size) {
  auto* self = static_cast<YamlParser*>(parser);
  try {
    return static_cast<ssize_t>(self->read_input({static_cast<char*>(buffer), size}));
  } catch (...) {
    self->input_error_ = std::current_exception();
    return 0;
  }
}

std::size_t YamlParser::read_input(std::span<char> buffer) {
  constexpr std::size_t kMaxCharacterBytes = 4;
  // libfyaml buffers its input until it has a whole event.
  if (bytes_read_ - bytes_read_at_last_event_ > kMaxCallBytes) {
    fail(
        fmt::format("the next value is longer than {} MiB, the limit for one record; check for "
                    "an unclosed quote or for missing line endings",
                    kMaxCallBytes / kMiB));
  }
  if (validated_bytes_ == 0) {
    while (text_->get_window().size() < kMaxCharacterBytes && text_->read_more()) {
    }
    const std::string_view window = text_->get_window();
    const std::size_t complete_bytes =
        window.size() < kMaxCharacterBytes
            ? window.size()
            : simdutf::trim_partial_utf8(window.data(), window.size());
    text_->require_utf8(complete_bytes);
    validated_bytes_ = complete_bytes;
  }
  const std::size_t size =
      text_->get_window().copy(buffer.data(), std::min(buffer.size(), validated_bytes_));
  text_->consume(size);
  validated_bytes_ -= size;
  bytes_read_ += size;
  return size;
}

}  // namespace serbench::input
