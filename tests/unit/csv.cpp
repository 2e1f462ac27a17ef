#include "results/csv.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "support/csv_row.hpp"

namespace serbench::test {
namespace {

rc::Gen<std::string> generate_text(const std::string& characters) {
  return rc::gen::scale(0.1, rc::gen::container<std::string>(rc::gen::elementOf(characters)));
}

TEST(Csv, QuotesAsRfc4180Does) {
  EXPECT_EQ(escape_csv_field("plain text"), "plain text");
  EXPECT_EQ(escape_csv_field("a,b"), R"("a,b")");
  EXPECT_EQ(escape_csv_field(R"(say "hi")"), R"("say ""hi""")");
}

RC_GTEST_PROP(Csv, AnyFieldsComeBack, (std::vector<std::string> reused)) {
  const auto fields = *rc::gen::nonEmpty(
      rc::gen::container<std::vector<std::string>>(generate_text("a \t,\"'=+-@\xc3")));
  std::string line;
  for (const std::string& field : fields) {
    line += escape_csv_field(field) + ",";
  }
  line.pop_back();
  split_csv(line, reused);
  RC_ASSERT(reused == fields);
}

// Padding selects the general parser, and changes nothing in text without spaces.
RC_GTEST_PROP(Csv, UnquotedFastPathAgreesWithTheGeneralParser, ()) {
  const std::string text = *rc::gen::container<std::string>(
      rc::gen::elementOf(std::string("aaaabbbb,,,,--\xac\xac\r\n")));
  CsvRow fast;
  CsvRow general;
  fast.parse(text, {});
  general.parse(text, {.has_padding = true});
  RC_ASSERT(std::ranges::equal(fast.cells, general.cells, {}, &CsvCell::raw, &CsvCell::raw));
  RC_ASSERT(fast.byte_count == general.byte_count && fast.end == general.end);
}

RC_GTEST_PROP(Csv, NoFieldIsAFormulaOrBreaksTheLine, ()) {
  const std::string field = escape_csv_field(*generate_text("a,\"=+-@\t\r\n"));
  RC_ASSERT(field.find_first_of("\r\n") == std::string::npos);
  RC_ASSERT(field.substr(field.starts_with('"') ? 1 : 0).find_first_of("=+-@\t") != 0U);
}

}  // namespace
}  // namespace serbench::test
