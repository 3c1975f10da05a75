#include <gtest/gtest.h>

#include "codegen/template.hpp"
#include "emit/c_family/traffic.hpp"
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
  bindings.loop("thrice", 3, [](std::size_t round, Bindings& to) { to.number("i", round); });
  bindings.loop("never", 0, [](std::size_t, Bindings&) {});
  const SourceSet sources;
  Output out("a.c", sources);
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

TEST(Template, HasAnElseWithinALine) {
  EXPECT_EQ(rendered_template("${yes?a$:b}${no?a$:b}\n"), "ab\n");
  EXPECT_EQ(rendered_template("${yes?${no?a$:{b}}$:c} ${no?${no?a$:b}$:c ? d : e}\n"),
            "{b} c ? d : e\n");
}

TEST(Template, RepeatsALoop) {
  EXPECT_EQ(rendered_template("@for thrice\n  @if yes\n${i}\n  @end\n@end\nz\n"), "0\n1\n2\nz\n");
  EXPECT_EQ(rendered_template("@for never\n${unbound}\n@end\n${never?a$:b}\n"), "b\n");
}

TEST(Template, HasEscapes) {
  EXPECT_EQ(rendered_template("$${name} $$\n  @@if ${name}\n"), "${name} $$\n  @if calc\n");
}

TEST(Template, AFaultySkeletonThrows) {
  for (const char* text :
       {"${unbound}\n", "${name\n", "@if yes\n", "@include missing\n", "@end\n", "@iff yes\n",
        "@for thrice\n", "@for name\n@end\n", "${no && unbound?}\n"}) {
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

FileNames names_for(std::string_view path, const std::string& directives) {
  return name_files(path, TestGrammar(directives + " %% s: 'a';").spec().settings);
}

TEST(FileNames, FollowTheGrammarButNotItsFolder) {
  const FileNames names = names_for("src/calc.ypp", "%header");
  EXPECT_EQ(names.parser, "calc.tab.cpp");
  EXPECT_EQ(names.header, "calc.tab.hpp");
  EXPECT_EQ(names_for("calc.y", "").header, "");
  EXPECT_EQ(names_for("calc.ypp", "%yacc").parser, "y.tab.c");
}

TEST(FileNames, FollowTheOutput) {
  const FileNames names = names_for("calc.y", "%output \"a.b/c.tab.cc\" %header");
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
