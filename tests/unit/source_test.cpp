#include <gtest/gtest.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "source/render.hpp"

namespace anoa {
namespace {

TEST(SourceFile, DropsTheByteOrderMarkAndReturnsBeforeNewlines) {
  const SourceFile source("a.y", "\ufeffa\r\nb\rc\r\n");
  EXPECT_EQ(source.text(), "a\nb\rc\n");
  EXPECT_EQ(source.original_offset(2), 6U);
}

TEST(SourceFile, ColumnsAreThoseOfATerminal) {
  const SourceFile source("a.y", "a\tb\n\u8a9ec");
  EXPECT_EQ(source.column_at(2), 9U);
  EXPECT_EQ(source.column_at(7), 3U);
}

TEST(SourceFile, ColumnsOfALongLineAreAsIfCountedFromItsStart) {
  constexpr std::array kPieces{"a",          "\t",   "\u8a9e", "\u0301",
                               "\U0001F600", "\x80", "\xe8",   "\x80\x80\x80\x80"};
  Random random(1);
  std::string line;
  while (line.size() < 3000) line += random.pick(kPieces);
  const SourceFile source("a.y", line + "\n" + line);
  for (std::uint32_t at = 0; at <= line.size(); ++at) {
    const std::size_t wanted = 1 + display_width(expand_tabs(line.substr(0, at)));
    ASSERT_EQ(source.column_at(at), wanted) << at;
    ASSERT_EQ(source.column_at(line.size() + 1 + at), wanted) << at;
  }
}

TEST(SourceFile, DescribesSpans) {
  SourceFile source("a.y", "one\ntwo\nthree\n");
  source.renumber_from(8, "b.y", 40);
  EXPECT_EQ(describe(source, {0, 1}), "a.y:1.1");
  EXPECT_EQ(describe(source, {4, 7}), "a.y:2.1-3");
  EXPECT_EQ(describe(source, {1, 6}), "a.y:1.2-2.2");
  EXPECT_EQ(describe(source, {8, 10}), "b.y:40.1-2");
  EXPECT_EQ(describe(source, {}), "a.y");
}

TEST(Diagnostics, FixItsAreSortedAndOverlapsDropped) {
  const std::string bytes = "one\r\ntwo\r\n";
  Diagnostics diagnostics;
  diagnostics.error({4, 7}, "").fix("2");
  diagnostics.error({0, 3}, "").fix("1");
  diagnostics.error({1, 2}, "").fix("overlap");
  EXPECT_EQ(apply_fix_its({"a.y", bytes}, bytes, fix_its_of(diagnostics)), "1\r\n2\r\n");
}

TEST(Diagnostics, APromotedWarningFailsTheRunButNotTheGrammar) {
  WarningOptions options;
  options.apply("error");
  Diagnostics diagnostics(options);
  diagnostics.warn(Warning::yacc, {}, "off by default");
  EXPECT_FALSE(diagnostics.failed());
  diagnostics.warn(Warning::other, {}, "on by default");
  EXPECT_TRUE(diagnostics.failed());
  EXPECT_FALSE(diagnostics.has_errors());
}

TEST(WarningOptions, AChoiceForOneCategoryOutranksWerror) {
  WarningOptions options;
  for (const char* word : {"no-error=other", "error", "all", "no-deprecated"}) options.apply(word);
  EXPECT_EQ(options.severity(Warning::other), Severity::warning);
  EXPECT_EQ(options.severity(Warning::precedence), Severity::error);
  EXPECT_EQ(options.severity(Warning::deprecated), Severity::ignored);
  EXPECT_EQ(options.severity(Warning::yacc), Severity::ignored);
}

}  // namespace
}  // namespace anoa
