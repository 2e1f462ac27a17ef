// The CBOR working group's vectors, from their .cbor files. Levels follow the catalog's: only
// well-formedness and the basic data model are a MUST.
#include <fmt/format.h>

#include <cmath>

#include "compliance/cbor_reader.hpp"
#include "compliance/suites/dates.hpp"
#include "compliance/suites/importer.hpp"
#include "compliance/values.hpp"

namespace serbench {
namespace {

// RFC 8949 lets a decoder have limits (section 10).
constexpr int kDepthThatAllReach = 32;

Value::List meanings_of_tag(const Value& number, const Value& content) {
  const std::int64_t tag = number.is<std::int64_t>() ? number.as<std::int64_t>() : -1;
  if (tag == 0 && content.is<std::string>()) {
    return readings_of_instant(content.text());
  }
  if (tag == 1 && content.is<std::int64_t>()) {
    return {timestamp_value(content.as<std::int64_t>(), 0)};
  }
  if (tag == 1 && content.is<double>()) {
    const double seconds = std::floor(content.as<double>());
    return {timestamp_value(std::llround(seconds),
                            std::llround((content.as<double>() - seconds) * 1e9))};
  }
  if ((tag == 2 || tag == 3) && content.is<Value::Blob>()) {
    return {cbor_integer(content.as<Value::Blob>().data, tag == 3)};
  }
  return {};
}

// Lets a tag be reported in any right way, and eases the case for what a decoder need not hold.
void relax_case(Value& value, Case& imported, int depth) {
  const auto is_optional = [&] {
    imported.may_reject = true;
    imported.requirement = "SHOULD";
  };
  imported.may_reject |= depth > kDepthThatAllReach || value.is<Value::BigInt>();
  if (value.is<Value::List>()) {
    for (Value& item : value.as<Value::List>()) {
      relax_case(item, imported, depth + 1);
    }
  } else if (value.is<Value::Map>()) {
    for (auto& [key, member] : value.as<Value::Map>()) {
      if (!key.is<std::string>()) {
        is_optional();
      }
      relax_case(key, imported, depth + 1);
      relax_case(member, imported, depth + 1);
    }
  } else if (value.is<Value::Tagged>() && value.as<Value::Tagged>().tag == "cbor") {
    auto& parts = value.as<Value::Tagged>().content.front().as<Value::List>();
    Value::List choices = meanings_of_tag(parts.front(), parts.back());
    relax_case(parts.back(), imported, depth + 1);
    choices.append_range(Value::List{value, parts.back()});
    value = make_choice(std::move(choices));
    imported.may_reject = true;
  } else if (value.is<Value::Tagged>()) {
    is_optional();
  }
}

bool expects_failure(const Value& map, bool otherwise) {
  const Value* flag = map.find("fail");
  return flag == nullptr ? otherwise : flag->as<bool>();
}

Case make_case(const Value& test, bool file_fails) {
  Case imported{.title = test.at("description").text(),
                .versions = {"rfc8949", "rfc7049"},
                .input = test.at("encoded").as<Value::Blob>().data};
  if (!expects_failure(test, file_fails)) {
    Value& decoded = imported.decoded.emplace(test.at("decoded"));
    // The suite gives a small bignum as a plain integer, but a decoder need not know the tag.
    if (imported.input.starts_with('\xc2') || imported.input.starts_with('\xc3')) {
      Value tagged = read_cbor(imported.input);
      relax_case(tagged, imported, 0);
      decoded = make_choice({decoded, tagged});
    } else {
      relax_case(decoded, imported, 0);
    }
    return imported;
  }
  imported.expect = Expect::kReject;
  // These are well-formed, and section 5.3 leaves checking their validity to the decoder.
  if (imported.title.starts_with("date:") || imported.title.ends_with("invalid utf8")) {
    imported.requirement = "MAY";
  }
  return imported;
}

}  // namespace

std::vector<Case> read_cbor_vectors(const fs::path& root) {
  std::vector<Case> cases;
  for (const fs::path& file : list_files_recursively(root / "tests")) {
    if (file.extension() != ".cbor") {
      continue;
    }
    const Value group = read_cbor(read_file(file));
    const fs::path name = file.lexically_relative(root / "tests").replace_extension();
    std::size_t index = 0;
    for (const Value& test : group.at("tests").as<Value::List>()) {
      cases.push_back(make_case(test, expects_failure(group, false)));
      cases.back().id = fmt::format("{}/{}", name.string(), index++);
    }
  }
  return cases;
}

}  // namespace serbench
