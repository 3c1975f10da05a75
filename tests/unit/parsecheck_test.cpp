#include <anoa/parsecheck.hpp>
#include <gtest/gtest.h>

namespace anoa::parsecheck {
namespace {

/// sum: term ('+' term)*    term: digit+ | '(' sum ')'    with blanks between tokens
Outcome parse_sum(std::string_view text) {
  int depth = 0;
  bool wants_term = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == ' ') continue;
    const auto is_digit = [](char digit) { return digit >= '0' && digit <= '9'; };
    const bool fits =
        wants_term ? c == '(' || is_digit(c)
                   : c == '+' || (c == ')' && depth > 0) || (is_digit(c) && is_digit(text[at - 1]));
    if (!fits) return failed_at(at);
    depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
    wants_term = c == '(' || c == '+';
  }
  return wants_term || depth > 0 ? failed_at(text.size()) : accepted();
}

bool sum_covers(const std::string& label, unsigned char byte) {
  return label == "number" ? byte >= '0' && byte <= '9' : label == show_byte(byte);
}

Report check_sum(std::string_view input, std::size_t at, const Labels& labels) {
  return check(parse_sum, input, at, labels, sum_covers, " ");
}

Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

TEST(Parsecheck, NamesBytes) {
  ASSERT_EQ(alphabet().size(), 256);
  EXPECT_EQ(alphabet()[200], 200);
  EXPECT_EQ(show_byte('a') + show_byte(0) + show_byte(0x7F) + show_byte(0xE9), "a0x000x7f0xe9");
}

TEST(Parsecheck, FindsWhatCanFollow) {
  EXPECT_TRUE(viable(parse_sum, "(1 +"));
  EXPECT_FALSE(viable(parse_sum, "(+"));
  EXPECT_EQ(frontier(parse_sum, "1 + ) 2"), 4);
  EXPECT_EQ(continuations(parse_sum, "(1 + ) 2", 2), bytes_of(" )+0123456789"));
  EXPECT_EQ(completions(parse_sum, "(1 + ) 2", 2), bytes_of(")"));
}

TEST(Parsecheck, TheFirstDeadPrefixSettlesTheFrontier) {
  const auto probe = [](std::string_view text) { return text == "ab" ? failed_at(0) : accepted(); };
  EXPECT_EQ(frontier(probe, "abc"), 1);
}

TEST(Parsecheck, ARightMessageIsClean) {
  const Report report = check_sum("1 + )", 4, {"number", "("});
  EXPECT_TRUE(report.clean());
  EXPECT_EQ(explain(report), "");
}

TEST(Parsecheck, CatchesEachPlantedFault) {
  EXPECT_EQ(explain(check_sum("1 + )", 2, {"number", "("})),
            "early position: reported at 2, but the input goes wrong at 4");
  EXPECT_EQ(explain(check_sum("1 + )", 5, {"number", "("})),
            "late position: reported at 5, but the input goes wrong at 4");
  EXPECT_EQ(explain(check_sum("1 + )", 4, {"number"})), "missing: '('");
  EXPECT_EQ(explain(check_sum("1 + )", 4, {"number", "(", "+"})), "phantom: \"+\"");
  EXPECT_EQ(explain(check_sum("1 + )", 5, {"number", "a\nb"})),
            "late position: reported at 5, but the input goes wrong at 4; missing: '('; "
            "phantom: \"a0x0ab\"");
}

TEST(Parsecheck, AtTheEndOnlyCompletionsAreMissing) {
  const Report report = check_sum("(1 + 2", 6, {")"});
  EXPECT_TRUE(report.clean());
  EXPECT_EQ(report.viable_only, bytes_of("+0123456789"));
  EXPECT_EQ(check_sum("(1 + 2", 6, {"+"}).missing, bytes_of(")"));
}

TEST(Parsecheck, AProbeThatAcceptsEverything) {
  const Report report =
      check([](const std::string&) { return accepted(); }, "ab", 2, {}, sum_covers);
  EXPECT_EQ(report.honest_at, 2);
  EXPECT_EQ(report.missing, alphabet());
}

}  // namespace
}  // namespace anoa::parsecheck
