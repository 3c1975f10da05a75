#include <gtest/gtest.h>

#include "emit/template.hpp"
#include "emit/traffic.hpp"
#include "lr_support.hpp"

namespace anoa {
namespace {

std::string rendered_template(std::string_view text) {
  Bindings bindings;
  bindings.flag("yes", true);
  bindings.flag("no", false);
  bindings.text("name", "calc");
  bindings.text("marks", "${name}");
  bindings.writer("lines", [](Output& out) { out << "1\n2\n"; });
  const SourceFile source("a.y", "");
  const PathMap shown;
  Output out("a.c", source, shown, LineMarks::none);
  render_text(text, bindings, out);
  return std::move(out).finish().text;
}

TEST(Template, Substitutes) {
  EXPECT_EQ(rendered_template("${name}${yes?_${name}}${no?!}\n"), "calc_calc\n");
  EXPECT_EQ(rendered_template("@# remark\n@set x <${name}>\n${x}\n"), "<calc>\n");
  EXPECT_EQ(rendered_template("${lines}\n3\n"), "1\n2\n3\n");
}

TEST(Template, NeverReadsWhatItSubstitutes) {
  EXPECT_EQ(rendered_template("${marks}\n"), "${name}\n");
}

TEST(Template, TakesTheFirstBranchThatHolds) {
  EXPECT_EQ(rendered_template("@if no\na\n@elif yes && !no\nb\n@elif yes\nc\n@else\nd\n@end\n"),
            "b\n");
  EXPECT_EQ(rendered_template("@if no\n@if no\na\n@else\nb\n@end\n@else\nc\n@end\n"), "c\n");
  EXPECT_EQ(rendered_template("${no && no || yes?a}\n"), "a\n");
}

TEST(Template, AFaultySkeletonThrows) {
  for (const char* text : {"${unbound}\n", "${name\n", "@if yes\n", "@include missing\n"}) {
    EXPECT_THROW(rendered_template(text), std::logic_error) << text;
  }
}

TEST(Traffic, FlowsFromWhatBeginsInManyStatesToItsParts) {
  const TestGrammar input(R"(%%
    S: 'a' E 'a' E 'a' E 'a' E | 'b' R | 'c' | 'd';
    E: '(' P ')';
    P: 'p';
    R: 'r';)");
  const Grammar& grammar = input.grammar();
  const auto traffic = estimate_traffic(grammar, pack(build_table(grammar, {})));
  const auto of = [&](char name) { return traffic[grammar.nonterminal(lettered(input, name))]; };
  // P and R each begin in one state, but only P is part of something busy.
  EXPECT_EQ(of('P'), of('E'));
  EXPECT_EQ(of('S'), of('E'));
  EXPECT_EQ(of('R'), of('E') / 4);
}

TEST(FileNames, FollowTheGrammarButNotItsFolder) {
  const FileNames names = name_files("src/calc.ypp", {.header = true});
  EXPECT_EQ(names.parser, "calc.tab.cpp");
  EXPECT_EQ(names.header, "calc.tab.hpp");
  EXPECT_EQ(name_files("calc.y", {}).header, "");
  EXPECT_EQ(name_files("calc.ypp", {.yacc = true}).parser, "y.tab.c");
}

TEST(FileNames, FollowTheOutput) {
  const FileNames names = name_files("calc.y", {.output = "a.b/c.tab.cc", .header = true});
  EXPECT_EQ(names.header, "a.b/c.tab.hh");
  EXPECT_EQ(names.stem, "a.b/c");
  EXPECT_EQ(names.directory, "a.b/");
}

TEST(FileNames, APathMapReplacesOnlyAPrefix) {
  PathMap map;
  map.add("/build/", "./");
  EXPECT_EQ(map("/build/a.y"), "./a.y");
  EXPECT_EQ(map("/x/build/a.y"), "/x/build/a.y");
}

}  // namespace
}  // namespace anoa
