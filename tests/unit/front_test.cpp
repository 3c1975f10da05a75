#include <gtest/gtest.h>

#include "support.hpp"

namespace anoa {
namespace {

Strings symbol_names_in(const TestGrammar& read) {
  const auto& names = read.grammar().definition().names;
  return {names.begin(), names.end()};
}

std::vector<Reference> references_in(const TestGrammar& read, std::size_t rule) {
  const std::optional<Code>& action = read.spec().rules[Rule(rule)].action;
  if (!action) throw std::logic_error("the rule has no action");
  auto references = action->references();
  return {references.begin(), references.end()};
}

TEST(Shorthand, GroupsOfTheSameSymbolsDifferByWhereTheirAlternativesEnd) {
  const TestGrammar read("%token A B C %% s: (A | B C)+ (A B | C)+;");
  EXPECT_NE(read.symbol("(A | B C)+"), read.symbol("(A B | C)+"));
}

TEST(Shorthand, CallsWithinCallsGetTheirRules) {
  const TestGrammar read(
      "%token A %% s: one(A);"
      "%rule one(x): two(x) x; %rule two(x): three(x) x; %rule three(x): x;");
  EXPECT_EQ(symbol_names_in(read), (Strings{"$end", "error", "$undefined", "A", "$accept", "s",
                                            "one(A)", "two(A)", "three(A)"}));
}

TEST(Symbols, TerminalsComeFirstAndGoByTheirAliases) {
  const TestGrammar read("%token A B \"b\" %% s: t 'c' B; t: A;");
  EXPECT_EQ(symbol_names_in(read),
            (Strings{"$end", "error", "$undefined", "A", "\"b\"", "'c'", "$accept", "s", "t"}));
}

TEST(Symbols, FreeCodesFollowTheHighestGiven) {
  const TestGrammar read("%token A B 300 C %% s: A B C 'x';");
  const auto code = [&](const char* name) { return read.spec().symbols[read.symbol(name)].code; };
  EXPECT_EQ(code("B"), 300);
  EXPECT_GT(code("A"), 300);
  EXPECT_EQ(code("C"), code("A") + 1);
  EXPECT_EQ(code("'x'"), 'x');
}

TEST(Symbols, CodeZeroRenamesTheEndOfInput) {
  const TestGrammar read("%token END 0 %% s: 'a';");
  EXPECT_EQ(read.grammar().name(kEndOfInput), "END");
}

TEST(Rules, PrecedenceIsTheLastTerminalsUnlessNamed) {
  const TestGrammar read("%left 'a' %right 'b' %% s: 'a' 'b' s | 'b' %prec 'a';");
  EXPECT_EQ(read.grammar().precedence(Rule(1)).associativity, Associativity::right);
  EXPECT_LT(read.grammar().precedence(Rule(2)).level, read.grammar().precedence(Rule(1)).level);
}

TEST(Rules, MidRuleActionsBecomeRulesBeforeTheirOwn) {
  const TestGrammar read("%% s: 'a' { f(); } 'b' { $$ = $1; } 'c' { $$ = $4; };");
  EXPECT_EQ(describe(read.grammar(), Rule(3)), "s: 'a' $@1 'b' @2 'c'");
  EXPECT_TRUE(read.spec().rules[Rule(2)].is_midrule());
  EXPECT_EQ(read.spec().rules[Rule(2)].depth, 3U);
  EXPECT_EQ(read.grammar().length(Rule(2)), 0U);
}

TEST(Rules, EachStartSymbolHasAnAcceptingRule) {
  const TestGrammar read("%start a b %% a: 'a'; b: 'b';");
  EXPECT_EQ(read.grammar().rules_of(kAccept).size(), 2U);
}

TEST(References, NamesAndNumbersGivePositions) {
  const TestGrammar read("%% s[out]: t 'a'[x.y] { $out = $t.f + $[x.y] + @2 + $<k>-1; }; t: 'b';");
  const std::vector<Reference> found = references_in(read, 1);
  ASSERT_EQ(found.size(), 5U);
  EXPECT_TRUE(found[0].is_result);
  EXPECT_EQ(read.sources().text(found[1].span), "$t");
  EXPECT_EQ(found[1].symbol, read.symbol("t"));
  EXPECT_EQ(found[2].position, 2);
  EXPECT_EQ(found[3].kind, Reference::Kind::location);
  EXPECT_EQ(found[4].position, -1);
  EXPECT_EQ(found[4].cast, "k");
}

TEST(References, ALocationTurnsLocationsOn) {
  EXPECT_TRUE(TestGrammar("%% s: 'a' { f(@$); };").spec().options.has_locations);
  EXPECT_FALSE(TestGrammar("%% s: 'a' { /*@$*/ };").spec().options.has_locations);
}

TEST(UselessParts, AreSetAside) {
  const TestGrammar read("%token A B %% s: A | loop; loop: loop A; lost: A;");
  EXPECT_EQ(read.spec().useless.nonterminals, (Strings{"loop", "lost"}));
  EXPECT_EQ(read.spec().useless.rules.size(), 3U);
  EXPECT_EQ(read.grammar().rule_count(), 2U);
  EXPECT_EQ(read.spec().useless.terminals, std::vector{read.grammar().terminal(read.symbol("B"))});
}

}  // namespace
}  // namespace anoa
