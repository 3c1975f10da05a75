#include <algorithm>

#include <gtest/gtest.h>

#include "emit/c_family/c_syntax.hpp"
#include "emit/go/go_syntax.hpp"
#include "emit/python/python_syntax.hpp"
#include "syntax/literal.hpp"
#include "syntax/scanner.hpp"

namespace anoa {
namespace {

/// `code` lacks its opening brace, and only its last character closes that.
void expect_one_block(const std::string& code, const CodeSyntax& syntax = kCCode) {
  Diagnostics diagnostics;
  std::vector<std::uint32_t> sigils;
  const std::string text = code + " }";
  CodeCursor cursor{text, 0, 0, sigils, diagnostics};
  EXPECT_TRUE(scan_code(cursor, syntax, CodeEnd::matching_brace)) << code;
  EXPECT_EQ(cursor.at, code.size()) << code;
  EXPECT_FALSE(diagnostics.failed()) << code;
}

TEST(CodeSkipping, CommentsAndLiterals) {
  for (const char* code : {"{ {} } }", "/* } */ }", "// }\n}", "'}' }", R"('\'' "\"}" "\\" })"}) {
    expect_one_block(code);
  }
}

TEST(CodeSkipping, RawStrings) {
  expect_one_block(R"--(R"(}"\)" })--");
  expect_one_block("u8R\"x()\"\n})x\" }");
  expect_one_block(R"(FOOBAR"(" })");
}

TEST(CodeSkipping, DigitSeparators) {
  for (const char* code : {"1'000 }", "0xff'ff }", "1.0'1 }", "u8'}' }", "case 1:'}' }"}) {
    expect_one_block(code);
  }
}

TEST(CodeSkipping, Digraphs) {
  for (const char* code : {"<% } }", "{ %> }", "a <<% b }"}) expect_one_block(code);
}

TEST(CodeSkipping, LineSplices) {
  for (const char* code : {"// \\\n }\n}", "/\\\n* } *\\\n/ }", "\"\\\n}\" }"}) {
    expect_one_block(code);
  }
}

TEST(CodeSkipping, OtherLanguages) {
  expect_one_block("`}\\` }", kGoCode);
  expect_one_block("# it's }\n'''\n}''' // 2 }", kPythonCode);
}

TEST(CodeSkipping, FindsSigilsOnlyInCodeProper) {
  Diagnostics diagnostics;
  std::vector<std::uint32_t> sigils;
  CodeCursor cursor{"$1 '$' /*@*/ @2 }", 0, 0, sigils, diagnostics};
  scan_code(cursor, kCCode, CodeEnd::matching_brace);
  EXPECT_EQ(sigils, (std::vector<std::uint32_t>{0, 13}));
}

TEST(CodeSkipping, TagsNest) {
  EXPECT_EQ(tag_length("<a<b<c>>> x").value_or(0), 9U);
  EXPECT_EQ(tag_length("<a->b> x").value_or(0), 6U);
  EXPECT_FALSE(tag_length("<a<b>"));
}

TEST(Scanner, KindsAndTexts) {
  using enum Token::Kind;
  const SourceFile source("a.y",
                          "%{p%} %token <t> a.b-c 0x10 \"s\" // c\n%% x[n]: '\\n' | {y}; %%z");
  Diagnostics diagnostics;
  const std::vector<Token> tokens = scan(source, {.code = &kCCode}, diagnostics).tokens;
  std::vector<Token::Kind> kinds(tokens.size());
  std::ranges::transform(tokens, kinds.begin(), &Token::kind);
  ASSERT_EQ(kinds,
            (std::vector{prologue, directive, tag, identifier, integer, string, separator,
                         identifier, name, colon, character, bar, code, semicolon, epilogue, end}));
  EXPECT_EQ(tokens[0].text, "p");
  EXPECT_EQ(tokens[3].text, "a.b-c");
  EXPECT_EQ(tokens[4].value, 16);
  EXPECT_EQ(tokens[10].value, '\n');
  EXPECT_TRUE(diagnostics.all().empty());
}

TEST(Scanner, GoesOnAfterAStrayCharacter) {
  const SourceFile source("a.y", "a ~ b");
  Diagnostics diagnostics;
  EXPECT_EQ(scan(source, {.code = &kCCode}, diagnostics).tokens.at(1).text, "b");
  EXPECT_EQ(diagnostics.all().size(), 1U);
}

TEST(Literal, EverySpelledCharacterReadsBack) {
  for (int byte = 1; byte < 256; ++byte) {
    EXPECT_EQ(decode_literal(spell_character(static_cast<unsigned char>(byte))),
              std::string(1, static_cast<char>(byte)));
  }
  EXPECT_EQ(decode_literal(R"("\x41\1012\t")"), "AA2\t");
}

}  // namespace
}  // namespace anoa
