// The expected values follow from the definitions in Denny and Malloy's paper.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "lr/annotations.hpp"
#include "lr/lr0.hpp"
#include "lr_support.hpp"
#include "verify/proof.hpp"

namespace anoa {
namespace {

/// Phases 0 to 2. Without certain lookaheads, the annotations are the paper's.
struct EarlyPhases {
  explicit EarlyPhases(std::string text) : input(std::move(text)) {
    lookaheads.certain = {lookaheads.sets.rows(), grammar.terminal_count()};
  }

  State at(std::string_view path) const { return state_after(input, automaton, path); }

  std::string letters(TerminalView terminals) const {
    std::string result;
    for (const Terminal terminal : terminals) result += grammar.name(terminal)[1];
    std::ranges::sort(result);
    return result;
  }

  Strings items(State state, BitView<KernelPosition> positions) const {
    Strings result;
    for (const KernelPosition position : positions) {
      result.push_back(describe(grammar, automaton.kernel(state)[position.index()]));
    }
    return result;
  }

  /// The always_follows, and then the follow_kernel_items.
  Strings goto_follows(std::string_view path, char letter) {
    const auto sources = follows.of_goto(at(path), grammar.nonterminal(lettered(input, letter)));
    Strings result = items(at(path), sources.kernel_items);
    result.insert(result.begin(), letters(sources.always));
    return result;
  }

  /// For each annotated state, what each contribution depends on.
  std::map<State, Strings> contributions() {
    const Annotations annotations(
        {grammar, automaton, lookaheads, contests, follows, Parsing::deterministic});
    std::map<State, Strings> result;
    for (const State state : automaton.states()) {
      for (const Annotation annotation : annotations[state]) {
        for (std::size_t i = 0; i < annotation.candidate_count(); ++i) {
          std::string text = annotation.always(i) ? "always" : "";
          for (const std::string& item : items(state, annotation.kernel_items(i))) text += item;
          result[state].push_back(text);
        }
      }
    }
    return result;
  }

  TestGrammar input;
  const Grammar& grammar = input.grammar();
  Automaton automaton = build_lr0(grammar);
  ReadSets reads{grammar, automaton};
  Lookaheads lookaheads = lalr_lookaheads(grammar, automaton, reads, Demand::all_states);
  Contests contests = find_contests(grammar, automaton, lookaheads);
  GotoFollows follows{grammar, automaton, reads};
};

/// The empty rule of E wins its conflict wherever it applies.
std::string figure_5_with_precedence() {
  std::string text = "%left 'a'\n" + textbook("ielr-figure-5");
  return text.insert(text.rfind(';'), " %prec 'a'");
}

TEST(Ielr, WholeTableOfMysterious) {
  const TestGrammar input(textbook("mysterious"));
  const Grammar& grammar = input.grammar();
  const Table table = build_table(grammar, {.default_reductions = DefaultReductions::accepting});
  // A column for each of "abcde$SAB": shift, goto, or the number of the rule to reduce by.
  const std::map<std::string, std::string> rows{
      {"", "ss....g.."},    {"S", ".....s..."},  {"a", "..s....gg"},   {"b", "..s....gg"},
      {"ac", "...56...."},  {"bc", "...65...."}, {"aA", "...s....."},  {"aB", "....s...."},
      {"bA", "....s...."},  {"bB", "...s....."}, {"aAd", ".....1..."}, {"bBd", ".....2..."},
      {"aBe", ".....3..."}, {"bAe", ".....4..."}};
  std::set<State> seen;
  for (const auto& [path, expected] : rows) {
    const State state = state_after(input, table.automaton(), path);
    seen.insert(state);
    std::string row;
    for (const char letter : std::string_view("abcde$")) {
      const Action action = table.action(state, lettered_token(input, letter));
      row += !action ? "." : action.is_shift() ? "s" : std::to_string(action.rule.index());
    }
    for (const char letter : std::string_view("SAB")) {
      row += table.automaton().target(grammar, state, lettered(input, letter)) ? 'g' : '.';
    }
    EXPECT_EQ(row, expected) << "after " << path;
  }
  EXPECT_EQ(table.state_count(), seen.size() + 1);  // The last one accepts.
  EXPECT_TRUE(table.conflicts().none());
}

TEST(Ielr, FollowKernelItemsNeedANullableRest) {
  EarlyPhases phases(textbook("ielr-figure-5"));
  EXPECT_EQ(phases.goto_follows("aaCD", 'E'), (Strings{"", "A: 'a' C D . E"}));
  EXPECT_EQ(phases.goto_follows("aaC", 'D'), (Strings{"a", "A: 'a' C . D E"}));
  EXPECT_EQ(phases.goto_follows("aa", 'C'), Strings{"a"});
  EXPECT_EQ(phases.goto_follows("aa", 'D'), Strings{"a"});
  EXPECT_EQ(phases.goto_follows("a", 'A'), Strings{"ac"});
  EXPECT_EQ(phases.goto_follows("b", 'A'), Strings{"bc"});
}

TEST(Ielr, FollowKernelItemsPassAlongInternalRelations) {
  EarlyPhases phases(textbook("ielr-figure-6"));
  EXPECT_EQ(phases.goto_follows("aB", 'C'), (Strings{"", "A: B . C"}));
  EXPECT_EQ(phases.goto_follows("aB", 'D'), (Strings{"", "A: B . C"}));
  EXPECT_EQ(phases.goto_follows("a", 'B'), Strings{"a"});
  EXPECT_EQ(phases.goto_follows("b", 'B'), Strings{"b"});
}

TEST(Ielr, ItemLookaheadsOfFigure5) {
  const EarlyPhases phases(textbook("ielr-figure-5"));
  for (const char* path : {"aa", "aaC", "aaCD", "aaCDE", "aaa"}) {
    EXPECT_EQ(phases.letters(phases.lookaheads.of_kernel_item(phases.at(path), 0)), "abc") << path;
  }
  EXPECT_EQ(phases.letters(phases.lookaheads.of_kernel_item(phases.at("aaD"), 0)), "a");
}

TEST(Ielr, AnnotationsOfFigure5) {
  EarlyPhases phases(figure_5_with_precedence());
  // One state further back the reduction is always or never there, which is split-stable.
  const std::map<State, Strings> expected{{phases.at("aaCD"), {"always", "A: 'a' C D . E"}},
                                          {phases.at("aaC"), {"always", "A: 'a' C . D E"}},
                                          {phases.at("aa"), {"always", "A: 'a' . C D E"}}};
  EXPECT_EQ(phases.contributions(), expected);
}

TEST(Ielr, AnnotationIsDroppedWhenTheShiftAlwaysWins) {
  EarlyPhases phases(textbook("ielr-figure-5"));
  EXPECT_EQ(phases.contests.of_state[phases.at("aaCD")].size(), 1U);
  EXPECT_TRUE(phases.contributions().empty());
}

TEST(Ielr, AnnotationEndsOnACyclicLane) {
  EarlyPhases phases("%left 'a' %% S: 'a' A 'a' | 'b' A 'b'; A: 'c' A | 'a' | 'a' 'a';");
  ASSERT_EQ(phases.at("ac"), phases.at("acc"));
  const std::map<State, Strings> expected{{phases.at("aa"), {"always", "A: 'a' ."}},
                                          {phases.at("ac"), {"always", "A: 'c' . A"}}};
  EXPECT_EQ(phases.contributions(), expected);
  EXPECT_EQ(build_table(phases.grammar, {}).state_count(), phases.automaton.state_count() + 2);
}

TEST(Ielr, Figure2KeepsItsRealConflict) {
  const TestGrammar input(textbook("ielr-figure-2"));
  const Table table = build_table(input.grammar(), {});
  const Terminal token = lettered_token(input, 'a');
  const State ambiguous = state_after(input, table.automaton(), "baa");
  const Contest* contest = table.contests().find(ambiguous, token);
  ASSERT_NE(contest, nullptr);
  const std::vector by_b_and_c{Action::reduce(Rule(8)), Action::reduce(Rule(9))};
  EXPECT_TRUE(std::ranges::equal(contest->survivors.actions(), by_b_and_c));
  EXPECT_EQ(table.action(ambiguous, token), by_b_and_c.front());
  EXPECT_EQ(table.action(state_after(input, table.automaton(), "aaa"), token),
            Action::reduce(Rule(7)));
  EXPECT_EQ(table.conflicts(), (ConflictCounts{0, 1}));
}

TEST(Ielr, LateLookaheadsSplitTheSuccessorOfAnExpandedState) {
  // After 'b' 'x' nothing bears on the conflict, so 'c' can lead where it does after 'a' 'x'.
  // The long path then brings that same state the lookaheads that forbid this.
  const TestGrammar input(R"(%%
    S: 'a' A 'd' | 'a' B 'e' | 'a' 'x' 'z' | 'b' A 'f' | 'b' B 'g' | 'l' 'l' 'l' 'l' 'l' T;
    T: A 'e' | B 'd';
    A: 'x' 'c';
    B: 'x' 'c';)");
  const Table lalr = build_table(input.grammar(), {.method = Method::lalr});
  const Table ielr = build_table(input.grammar(), {.merge_states = false});
  const auto at = [&](const char* path) { return state_after(input, ielr.automaton(), path); };
  EXPECT_EQ(lalr.conflicts(), (ConflictCounts{0, 2}));
  EXPECT_TRUE(ielr.conflicts().none());
  EXPECT_EQ(at("bx"), at("lllllx"));
  EXPECT_NE(at("axc"), at("lllllxc"));
  EXPECT_EQ(ielr.state_count(), lalr.state_count() + 1);
}

TEST(Ielr, GlrSplitsWhereOnlyTheLaterActionsDiffer) {
  // After 'a', B takes the shift out before C can lose to it. After 'b', C loses.
  const TestGrammar input(R"(
    %no-default-prec
    %precedence LOW
    %precedence 't'
    %precedence HIGH
    %%
    S: 'a' A 't' | 'a' B 't' | 'a' C 't' | 'a' D 'u' | 'a' E
     | 'b' A 't' | 'b' B 'u' | 'b' C 't' | 'b' D 't' | 'b' E;
    A: 'x';
    B: 'x' %prec HIGH;
    C: 'x' %prec LOW;
    D: 'x' %prec HIGH;
    E: 'x' 't';)");
  const Table table = build_table(input.grammar(), {.parsing = Parsing::generalized});
  EXPECT_NE(state_after(input, table.automaton(), "ax"),
            state_after(input, table.automaton(), "bx"));
  const PackedTable packed = pack(table);
  EXPECT_TRUE(Proof(input.grammar(), packed, Parsing::generalized).verdict().holds());
}

TEST(Ielr, MergingUndoesANeedlessSplit) {
  const TestGrammar input(R"(
    %no-default-prec
    %token t0 t1 t2
    %nterm N1 N2
    %left t1
    %nonassoc t0 t2
    %start N1
    %%
    N1: N1 t2 N1 %prec t0;
    N1: N2;
    N2: N2 N1 t0 %prec t2;
    N1: %empty;
    N2: %empty;)");
  const Grammar& grammar = input.grammar();
  const PackedTable split = pack(build_table(grammar, {.merge_states = false}));
  const PackedTable merged = pack(build_table(grammar, {}));
  EXPECT_LT(merged.codes.size(), split.codes.size());
  EXPECT_TRUE(Proof(grammar, split, Parsing::deterministic).find_mergeable_states());
  Proof proof(grammar, merged, Parsing::deterministic);
  ASSERT_TRUE(proof.verdict().holds());
  EXPECT_FALSE(proof.find_mergeable_states());
}

TEST(Ielr, RealGrammarsHaveNoMergeableStates) {
  const char* shared = std::getenv("ANOA_SHARED");  // NOLINT(concurrency-mt-unsafe)
  const auto folder =
      std::filesystem::path(shared != nullptr ? shared : ANOA_ROOT "/../shared") / "grammars";
  if (!is_directory(folder)) GTEST_SKIP() << folder << " is absent: set ANOA_SHARED";
  std::size_t checked = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".y") continue;
    const TestGrammar input(text_of_file(file));
    const PackedTable packed = pack(build_table(input.grammar(), {}));
    Proof proof(input.grammar(), packed, Parsing::deterministic);
    ASSERT_TRUE(proof.verdict().holds()) << file;
    EXPECT_FALSE(proof.find_mergeable_states()) << file;
    ++checked;
  }
  EXPECT_GT(checked, 0U);
}

}  // namespace
}  // namespace anoa
