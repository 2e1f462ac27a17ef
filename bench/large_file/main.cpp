// Writes a large NDJSON file, or parses one with simdjson and does nothing else.
#include <fmt/format.h>
#include <simdjson.h>

#include <CLI/CLI.hpp>
#include <fstream>

#include "datasets/generate.hpp"
#include "datasets/type_file.hpp"
#include "support/json.hpp"
#include "support/paths.hpp"

namespace serbench {
namespace {

// Instances of `http_log`, generated once and repeated.
void write_lines(const std::string& file, std::size_t bytes) {
  constexpr int kDistinct = 20'000;
  const DataType type = load_type(paths::root() / "types/realistic/http_log.yaml", "realistic");
  Random random(1, type.name);
  std::string block;
  for (int line = 0; line < kDistinct; ++line) {
    block += dump(convert_to_json(generate(type.root, random))) + "\n";
  }
  write_file(file, "");
  for (std::size_t written = 0; written < bytes; written += block.size()) {
    append_file(file, block);
  }
}

// In blocks that stay in the cache, which is faster than loading the file whole.
void parse_lines(const std::string& file) {
  constexpr std::size_t kBlock = std::size_t{256} << 10U;
  std::ifstream stream(file, std::ios::binary);
  std::vector<char> block(kBlock + simdjson::SIMDJSON_PADDING);
  simdjson::dom::parser parser;
  std::size_t objects = 0;
  for (std::string_view rest; stream;) {
    std::ranges::copy(rest, block.begin());
    stream.read(&block[rest.size()], static_cast<std::streamsize>(kBlock - rest.size()));
    rest = {block.data(), rest.size() + stream.gcount()};
    const std::size_t whole_lines = rest.rfind('\n') + 1;
    simdjson::dom::document_stream lines = parser.parse_many(rest.data(), whole_lines, kBlock);
    for (auto line : lines) {
      objects += line.value().is_object() ? 1 : 0;
    }
    rest.remove_prefix(whole_lines);
  }
  fmt::println("{} objects", objects);
}

}  // namespace
}  // namespace serbench

int main(int argc, char** argv) {
  CLI::App app("The file and the bare parse of bench/large_file.sh.");
  std::string file;
  std::size_t megabytes = 0;
  app.add_option("FILE", file)->required();
  app.add_option("--write", megabytes, "Write this many MB, rather than parse");
  CLI11_PARSE(app, argc, argv);
  if (megabytes > 0) {
    serbench::write_lines(file, megabytes * 1'000'000);
  } else {
    serbench::parse_lines(file);
  }
}
