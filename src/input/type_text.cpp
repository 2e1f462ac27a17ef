// Writes a type in the type file format that datasets/type_file.cpp reads.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cctype>

#include "input/user_data.hpp"

namespace serbench {
namespace {

class TypeWriter {
 public:
  std::string write(const DataType& type) {
    out_ << YAML::BeginMap;
    if (!type.description.empty()) {
      out_ << "description" << type.description;
    }
    out_ << "n" << YAML::Flow << type.counts;
    if (type.tabular) {
      out_ << "tabular" << true;
    }
    if (!type.part.columns.empty()) {
      out_ << "project" << YAML::Flow << type.part.columns;
    }
    write_kind(type.root);
    write_members(type.root);
    out_ << YAML::EndMap;
    return std::string(out_.c_str(), out_.size()) + "\n";
  }

 private:
  void write_member(const Member& member) {
    const bool nullable = member.type.kind == TypeKind::kNullable;
    const Type& type = nullable ? member.type.element() : member.type;
    if (has_short_form(type) && !nullable && !member.omittable) {
      out_ << kind_name(type.kind);
      return;
    }
    const bool one_line =
        type.members.empty() || (is_container(type.kind) && type.element().members.empty());
    out_ << (one_line ? YAML::Flow : YAML::Block) << YAML::BeginMap;
    write_kind(type);
    if (member.omittable) {
      out_ << "absent" << fmt::to_string(member.chance_absent);
    }
    if (nullable) {
      out_ << "nullable" << fmt::to_string(member.type.generator.chance);
    }
    write_members(type);
    out_ << YAML::EndMap;
  }

  static bool has_short_form(const Type& type) {
    return type.kind == TypeKind::kBool || type.kind == TypeKind::kLink || is_number(type.kind);
  }

  // Ranges and choices are left out, since they could be the user's values.
  void write_kind(const Type& type) {
    using enum TypeKind;
    if (type.kind != kRecord) {
      out_ << "type" << kind_name(type.kind);
    }
    if (type.kind == kString || type.kind == kBytes) {
      write_size("length", type.generator.size);
    } else if (type.kind == kList || type.kind == kMap) {
      write_size("count", type.generator.size);
    } else if (type.kind == kEnum) {
      out_ << "symbols" << YAML::Flow << type.symbols;
    } else if (type.kind == kArray) {
      out_ << "shape" << YAML::Flow << type.shape;
    }
  }

  void write_size(const char* key, Range<std::uint64_t> size) {
    out_ << key;
    if (size.low == size.high) {
      out_ << size.low;
    } else {
      out_ << YAML::Flow << std::vector{size.low, size.high};
    }
  }

  void write_members(const Type& type) {
    if (type.kind == TypeKind::kRecord) {
      out_ << "fields" << YAML::BeginMap;
      for (const Member& field : type.members) {
        write_name(field.name);
        write_member(field);
      }
      out_ << YAML::EndMap;
    } else if (type.kind == TypeKind::kTuple || type.kind == TypeKind::kUnion) {
      out_ << "of" << YAML::BeginSeq;
      for (const Member& item : type.members) {
        write_member(item);
      }
      out_ << YAML::EndSeq;
    } else if (!type.members.empty()) {
      out_ << "of";
      write_member(type.members.front());
    }
  }

  void write_name(const std::string& name) {
    // YAML limits a key without "? " to 1,024 characters, and an escape takes up to six.
    constexpr std::size_t kMaxImplicitKeyLength = 160;
    if (name.size() > kMaxImplicitKeyLength) {
      out_ << YAML::LongKey;
    }
    const auto is_word_character = [](unsigned char character) {
      return std::isalnum(character) != 0 || character == '_';
    };
    if (!std::ranges::all_of(name, is_word_character)) {
      out_ << YAML::DoubleQuoted;
    }
    out_ << name;
  }

  YAML::Emitter out_;
};

}  // namespace

std::string type_file_text(const DataType& type) { return TypeWriter().write(type); }

}  // namespace serbench
