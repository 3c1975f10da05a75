// The lossless tree, the lowering pass, and the analysis of a grammar that has errors.

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "source/render.hpp"
#include "support.hpp"

namespace anoa {
namespace {

constexpr std::string_view kEveryKindOfText =
    "\ufeff%{ int a; %}\r\n%token <t> A 300 \"a\", B // c\r\n#line 7 \"x.y\"\n%union { int t; }\n"
    "%define api.pure full ; %left '+'\n%%\n/* d */ s[out]: A[x] { $out = $x; } <t>{ } B %prec "
    "'+'\n"
    "  | %empty ;; t: %?{ p } error\n%%\nrest";

Strings messages_of(const TestGrammar& read) {
  Strings messages;
  for (const Diagnostic& diagnostic : read.diagnostics().all()) {
    messages.push_back(describe(read.sources().main(), diagnostic.span));
  }
  return messages;
}

TEST(SyntaxTree, PrintsAsItsFileHoweverThatIsDamaged) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes(kEveryKindOfText);
    for (int edit = round % 4; edit > 0; --edit) {
      const std::string piece = bytes.substr(random.below(bytes.size()), random.below(4));
      bytes.replace(random.below(bytes.size()), random.below(4), piece);
    }
    const TestGrammar read(bytes);
    const SyntaxTree& tree = read.analysis().tree;
    ASSERT_EQ(print_tree(tree, read.sources().main()), bytes);
    std::uint32_t next_token = 0;
    for (const Statement& statement : tree.statements) {
      ASSERT_EQ(std::exchange(next_token, statement.tokens.end), statement.tokens.begin) << bytes;
    }
    ASSERT_EQ(next_token, tree.tokens.size()) << bytes;
  }
}

TEST(SyntaxTree, KeepsACommentBeforeItsToken) {
  const TestGrammar read("%% /* start */ s: 'a';");
  const std::span<const Trivia> trivia = read.analysis().tree.trivia_before(1);
  ASSERT_EQ(trivia.size(), 3U);
  EXPECT_EQ(trivia[1].kind, Trivia::Kind::comment);
  EXPECT_EQ(read.sources().text(trivia[1].span), "/* start */");
}

TEST(Analysis, GoesOnAfterASyntaxError) {
  const TestGrammar read("%%\ns: 'a' = t\n | missing t;\nt: 'b' { $$ = $2; };");
  EXPECT_EQ(messages_of(read), (Strings{"test.y:2.8", "test.y:3.4-10", "test.y:4.15-16"}));
}

TEST(Analysis, GivesTheMessagesOfAllPassesInTheOrderOfTheText) {
  EXPECT_EQ(messages_of(TestGrammar("%%\ns: missing t;\nt: 'a' = ;\nu: ? ;")),
            (Strings{"test.y:2.4-10", "test.y:3.8", "test.y:4.4"}));
}

TEST(Analysis, IsQuietAboutWhatSkippedTextMayDeclare) {
  EXPECT_EQ(messages_of(TestGrammar("%tokn A\n%% s: A;")), Strings{"test.y:1.1-5"});
}

TEST(Lowering, EachRuleKnowsItsOriginAndItsUses) {
  const TestGrammar read("%start s %% s: 'a' { f(); } t; t: 'b';");
  const auto& rules = read.spec().rules;
  EXPECT_EQ(rules[Rule(0)].origin.kind, Origin::Kind::start);
  EXPECT_EQ(read.sources().text(rules[Rule(0)].origin.span), "s");
  EXPECT_EQ(read.sources().text(rules[Rule(1)].origin.span), "'a' { f(); } t");
  Strings uses;
  for (const Span span : rules[Rule(2)].uses) uses.emplace_back(read.sources().text(span));
  EXPECT_EQ(uses, (Strings{"'a'", "{ f(); }", "t"}));
}

TEST(Language, IsChosenByADirectiveAndNotByText) {
  const auto code_of_a = [](const std::string& head) {
    const TestGrammar read(head + " %token A %% s: A;");
    return read.spec().symbols[read.symbol("A")].code;
  };
  EXPECT_EQ(code_of_a("/*\n%language \"go\"\n*/"), 258);
  EXPECT_EQ(code_of_a("%{\n#if 0\n%language \"go\"\n#endif\n%}"), 258);
  EXPECT_EQ(code_of_a("%expect 0 %language /* here */ \"go\""), 0xE002);
  EXPECT_EQ(code_of_a("%code { s := `'}` } %language \"go\""), 0xE002);
}

TEST(SourceSet, ASpanNamesItsFile) {
  SourceSet sources;
  const Span first = sources.add("a.y", "one\n").whole();
  const SourceFile& second = sources.add("b.y", "\ntwo\n");
  const Span two = sources.span_of(second.text().substr(1, 3));
  EXPECT_EQ(sources.text(first), "one\n");
  EXPECT_EQ(sources.text(two), "two");
  EXPECT_EQ(describe(sources.file_of(two), two), "b.y:2.1-3");
}

TEST(Compilation, RunsEachStageOnce) {
  struct PhaseLog : Monitor {
    Strings names;
    void begin_phase(std::string_view name) override { names.emplace_back(name); }
  } log;
  Compilation compilation("test.y", "%% e: e '+' e | 'n';", {}, log);
  const auto ask_for_all = [&] {
    EXPECT_TRUE(compilation.verdict().holds());
    EXPECT_EQ(compilation.explanations().size(), 1U);
    return log.names;
  };
  const Strings first = ask_for_all();
  EXPECT_EQ(std::ranges::count(first, "packing"), 1);
  EXPECT_EQ(ask_for_all(), first);
}

}  // namespace
}  // namespace anoa
