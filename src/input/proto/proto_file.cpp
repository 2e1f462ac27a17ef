#include "input/proto/proto_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <ranges>

#include "platform/scratch.hpp"
#include "serbench/wire.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace serbench::input {
namespace {

Value run_proto_reader(const Value& request) {
  const Scratch scratch;
  const fs::path request_file = scratch.directory() / "request";
  const fs::path reply_file = scratch.directory() / "reply";
  write_file(request_file, wire::encode(request));
  const ProcessResult reader = run_command(
      {.arguments = {paths::root() / "scripts/setup/proto-reader.sh", request_file, reply_file}});
  if (!reader.ok) {
    throw InputError("the reader of .proto files failed:\n{}", reader.output);
  }
  return wire::decode(read_file(reply_file));
}

bool is_plain_in_path(unsigned char character) {
  return std::isalnum(character) != 0 ||
         std::string_view("_-./").contains(static_cast<char>(character));
}

// Nothing imports the given file, so it may go by any name that no import has.
std::string get_import_name(const fs::path& file) {
  const fs::path bundled = fs::path("google/protobuf") / file.filename();
  if (fs::absolute(file).lexically_normal().string().ends_with("/" + bundled.string())) {
    return bundled;
  }
  std::string stem = file.stem();
  std::ranges::replace_if(stem, std::not_fn(is_plain_in_path), '_');
  return "serbench_given/" + stem + ".proto";
}

Value::List list_import_directories(const ProtoOptions& options) {
  Value::List directories;
  for (const std::string& directory : options.import_directories) {
    if (!fs::is_directory(directory)) {
      throw InputError("--proto-path {}: no such directory", directory);
    }
    directories.emplace_back(fs::canonical(directory).string());
  }
  if (directories.empty()) {
    for (fs::path parent = fs::absolute(options.file).lexically_normal();
         parent.has_relative_path();) {
      parent = parent.parent_path();
      directories.emplace_back(parent.string());
    }
  }
  return directories;
}

[[noreturn]] void throw_schema_errors(const Json& errors) {
  constexpr std::size_t kMaxShown = 5;
  std::vector<std::string> lines;
  bool has_missing_import = false;
  for (const Json& error : errors) {
    const std::string file = error.at("file");
    const std::string text = error.at("text");
    if (text == "File not found." && errors.size() > 1) {
      // The next error is at the import.
      has_missing_import = true;
    } else if (error.at("line") == 0) {
      lines.push_back(fmt::format("{}: {}", format_display_path(file), text));
    } else {
      lines.push_back(fmt::format("{}:{}:{}: {}", format_display_path(file), dump(error.at("line")),
                                  dump(error.at("column")), text));
    }
  }
  throw InputError("{}{}", fmt::join(lines | std::views::take(kMaxShown), "\n"),
                   has_missing_import
                       ? "\nName the directories that imports start from with --proto-path."
                       : "");
}

Value::Map make_reader_request(const ProtoOptions& options, const std::string& name) {
  // For the usual message about a file that cannot be read.
  read_file(options.file);
  return {{"file", fs::canonical(options.file).string()},
          {"name", name},
          {"directories", list_import_directories(options)}};
}

// Returns the reader's description, with each file's `text` instead of its `path`.
Json read_description(const fs::path& root_file, const Value::Map& request) {
  Json description = convert_to_json(run_proto_reader(request));
  if (description.contains("errors")) {
    throw_schema_errors(description.at("errors"));
  }
  for (Json& file : description.at("files")) {
    const std::string name = file.at("name");
    // The name goes into build commands and #include lines.
    if (!std::ranges::all_of(name, is_plain_in_path) || name.starts_with('-') ||
        !name.ends_with(".proto")) {
      throw InputError(
          "{}: it imports {:?}; an import's name ends in .proto, and has only letters, digits, "
          "'/', '.', '_' and an inner '-'",
          root_file.string(), name);
    }
    file["text"] = read_file(file.at("path").get<std::string>());
    file.erase("path");
  }
  return description;
}

}  // namespace

Json describe_case_file(const fs::path& file) {
  const ProtoOptions options{.file = file, .import_directories = {file.parent_path()}};
  const std::string name = fs::path(get_import_name(file)).filename();
  return read_description(file, make_reader_request(options, name));
}

ProtoFile::ProtoFile(const ProtoOptions& options)
    : path_(options.file),
      name_(get_import_name(path_)),
      request_(make_reader_request(options, name_)),
      description_(read_description(path_, request_)) {
  for (Json& file : description_.at("files")) {
    schema_.files.push_back({.name = file.at("name"), .text = file.at("text")});
    file.erase("text");
  }
  schema_.message = choose_message(options.message);
  schema_.description = dump(description_);
}

std::string ProtoFile::choose_message(const std::optional<std::string>& requested) const {
  const std::string ending = to_lower("." + requested.value_or(""));
  std::vector<std::string> known;
  std::vector<std::string> own;
  std::vector<std::string> imported;
  for (const auto& [name, message] : description_.at("messages").items()) {
    const bool is_own = message.at("file") == name_;
    if (requested == name || requested == "." + name) {
      return name;
    }
    if (requested ? to_lower("." + name).ends_with(ending)
                  : is_own && message.at("path").size() == 1) {
      (is_own ? own : imported).push_back(name);
    }
    if (is_own) {
      known.push_back(name);
    }
  }
  const std::vector<std::string>& found = own.empty() ? imported : own;
  if (found.size() > 1) {
    throw InputError("{}: name one of these with --message: {}", path_.string(),
                     fmt::join(found, ", "));
  }
  if (found.empty()) {
    throw InputError("{}: {}", path_.string(),
                     requested && !known.empty() ? format_unknown_name("message", *requested, known)
                                                 : "it defines no message");
  }
  return found.front();
}

const Json& ProtoFile::get_fields(const std::string& message) const {
  return description_.at("messages").at(message).at("fields");
}

const Json& ProtoFile::get_symbols(const std::string& enumeration) const {
  return description_.at("enums").at(enumeration).at("symbols");
}

ProtoFile::Parsed ProtoFile::parse(Value::List json_texts) const {
  Value::Map request = request_;
  request.emplace_back("message", schema_.message);
  request.emplace_back("records", std::move(json_texts));
  Value reply = run_proto_reader(std::move(request));
  return {.messages = std::move(reply.as<Value::Map>().front().second.as<Value::List>()),
          .error = reply.at("error").text()};
}

}  // namespace serbench::input
