#include "report/html/parts.hpp"

#include <fmt/ranges.h>
#include <simdutf.h>
#include <zlib.h>

#include <cmath>
#include <new>

#include "platform/parallel.hpp"

namespace serbench {
namespace {

// Five significant digits are more than any view shows, and a third of the bytes.
void shorten_numbers(Json& json) {
  if (json.is_structured()) {
    for (Json& member : json) {
      shorten_numbers(member);
    }
  } else if (json.is_number_float()) {
    const auto value = json.get<double>();
    double scale = 1;
    while (std::abs(value) * scale < 1e4 && scale < 1e15) {
      scale *= 10;
    }
    json = std::round(value * scale) / scale;
  }
}

std::string deflate_text(std::string_view text) {
  uLongf size = compressBound(text.size());
  std::string packed(size, '\0');
  constexpr int kFastLevel = 3;
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(text.data()), text.size(), kFastLevel) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

std::string encode_base64(std::string_view data) {
  std::string text(simdutf::base64_length_from_binary(data.size()), '\0');
  text.resize(simdutf::binary_to_base64(data.data(), data.size(), text.data()));
  return text;
}

}  // namespace

void Columns::add(Json object) {
  std::string path;
  flatten(object, path);
  ++count_;
}

void Columns::flatten(Json& value, std::string& path) {
  if (!value.is_structured() || value.empty()) {
    columns_[path][count_] = std::move(value);
    return;
  }
  const std::size_t length = path.size();
  for (const auto& member : value.items()) {
    path += length == 0 ? "" : "/";
    path += member.key();
    flatten(member.value(), path);
    path.resize(length);
  }
}

std::size_t Parts::add(std::function<Json()> build) {
  builders_.push_back(std::move(build));
  return builders_.size() - 1;
}

std::string Parts::pack() const {
  std::vector<std::string> texts(builders_.size());
  run_in_parallel("Writing the dashboard", builders_.size(), [&](std::size_t index) {
    Json part = builders_[index]();
    shorten_numbers(part);
    texts[index] = encode_base64(deflate_text(dump(part)));
  });
  return fmt::format(R"(["{}"])", fmt::join(texts, R"(",")"));
}

}  // namespace serbench
