#include "build/templates/render.hpp"

#include <simdutf.h>

#include <boost/algorithm/string/replace.hpp>
#include <inja/inja.hpp>

#include "build/templates/avro_schema.hpp"
#include "support/error.hpp"

namespace serbench {
namespace {

std::string make_c_literal(const std::string& text) {
  std::string literal = "\"";
  for (const char character : text) {
    if (character >= ' ' && character <= '~' && !std::string_view("\"\\?").contains(character)) {
      literal += character;
    } else {
      literal += fmt::format("\\{:03o}", static_cast<unsigned char>(character));
    }
  }
  return literal + "\"";
}

std::string make_braced_literal(const std::string& text) {
  std::u32string points(text.size(), 0);
  points.resize(simdutf::convert_utf8_to_utf32(text.data(), text.size(), points.data()));
  std::string literal = "\"";
  for (const char32_t point : points) {
    if (point >= ' ' && point <= '~' && !std::u32string_view(U"\"\\${}").contains(point)) {
      literal += static_cast<char>(point);
    } else {
      literal += fmt::format("\\u{{{:x}}}", static_cast<std::uint32_t>(point));
    }
  }
  return literal + "\"";
}

}  // namespace

std::string render(const fs::path& template_file, const Json& context) {
  inja::Environment environment(template_file.parent_path() / "");
  environment.set_trim_blocks(true);
  environment.set_lstrip_blocks(true);
  environment.add_callback("literal", 1, [](const inja::Arguments& arguments) {
    return make_c_literal(*arguments.front());
  });
  environment.add_callback("braced", 1, [](const inja::Arguments& arguments) {
    return make_braced_literal(*arguments.front());
  });
  environment.add_callback(
      "json", 1, [](const inja::Arguments& arguments) { return dump(*arguments.front()); });
  environment.add_callback("inline_avro", 1, [&](const inja::Arguments& arguments) {
    return make_inline_avro_schema(context.at("avro"), *arguments.front());
  });
  environment.add_callback("ninja", 1, [](const inja::Arguments& arguments) {
    return boost::replace_all_copy(arguments.front()->get<std::string>(), "$", "$$");
  });
  try {
    return environment.render_file(template_file.filename(), context);
  } catch (const std::exception& error) {
    throw InputError("{}: {}", template_file.string(), error.what());
  }
}

}  // namespace serbench
