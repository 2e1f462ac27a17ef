// libfyaml's events, from a stream of text.
#pragma once

#include <libfyaml/libfyaml-core.h>

#include <exception>
#include <memory>
#include <span>
#include <string_view>

#include "input/formats/text_stream.hpp"
#include "input/sample.hpp"

namespace serbench::input {

class YamlParser {
 public:
  // `sample` names the file in errors.
  YamlParser(TextStream& text, const Sample& sample);
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser();

  // Throws InputError if the YAML is malformed.
  fy_event_type read_event();

  // These describe the current event. A missing anchor or tag is empty.
  fy_event_type get_type() const { return event_->type; }
  std::string_view get_scalar() const;
  bool is_plain_scalar() const;
  std::string_view get_alias() const;
  std::string_view get_anchor() const;
  std::string_view get_tag() const;
  std::size_t get_line() const { return mark_.line + 1; }
  std::size_t get_column() const { return mark_.column + 1; }

  std::size_t get_bytes_read() const { return bytes_read_; }

  // Throws InputError for the location of the current event.
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  static ssize_t read_callback(void* parser, void* buffer, std::size_t size);
  std::size_t read_input(std::span<char> buffer);

  TextStream* text_;
  const Sample* sample_;
  std::unique_ptr<fy_diag, decltype(&fy_diag_destroy)> errors_{nullptr, fy_diag_destroy};
  std::unique_ptr<fy_parser, decltype(&fy_parser_destroy)> parser_{nullptr, fy_parser_destroy};
  fy_event* event_ = nullptr;
  fy_mark mark_{};
  std::size_t bytes_read_ = 0;
  std::size_t bytes_read_at_last_event_ = 0;
  // The length of the window's prefix that is known to be UTF-8.
  std::size_t validated_bytes_ = 0;
  // An exception must not unwind through libfyaml's C frames.
  std::exception_ptr input_error_;
};

}  // namespace serbench::input
