// Plants faults in packed tables, for the verifier to find.
#include <gtest/gtest.h>

#include "lr_support.hpp"
#include "verify/proof.hpp"

namespace anoa {
namespace {

class PlantedTable {
 public:
  explicit PlantedTable(std::string text, Parsing parsing = Parsing::deterministic)
      : input_(std::move(text)),
        table_(build_table(input_.grammar(), {.parsing = parsing,
                                              .default_reductions = DefaultReductions::accepting})),
        packed_(pack(table_, {.cells_in_grid = 0})) {
    EXPECT_TRUE(verdict().holds()) << "before any fault is planted";
  }

  Verdict verdict() const { return verify_table(input_.grammar(), packed_, table_.parsing()); }

  StateCode enter(std::string_view path) const {
    return packed_.codes[state_after(input_, table_.automaton(), path)];
  }
  PackedAction reduce(std::size_t rule) const {
    const auto slot = std::ranges::find(packed_.slot_rules, Rule(rule));
    return packed_.code_count + static_cast<StateCode>(slot - packed_.slot_rules.begin());
  }
  PackedAction error() const { return packed_.error_action(); }
  PackedAction split(const std::vector<PackedAction>& actions) {
    return packed_.first_split_action() +
           static_cast<PackedAction>(packed_.splits.add_row(actions).index());
  }

  /// The row moves to entries of its own, so that no other state changes.
  void set_action(std::string_view path, char token, PackedAction action) {
    const StateCode code = enter(path);
    const auto base = static_cast<std::uint32_t>(packed_.entries.size());
    for (const Terminal terminal : input_.grammar().terminals()) {
      packed_.entries.push_back(
          {static_cast<std::uint32_t>(terminal.index()),
           terminal == lettered_token(input_, token) ? action : packed_.action(code, terminal)});
    }
    packed_.rows.at(code - packed_.slot_count) = {base, base, error()};
  }
  void set_gotos(char nonterminal, StateCode target) {
    packed_.columns[input_.grammar().nonterminal(lettered(input_, nonterminal))] = {true, target};
  }

  void expect_fault(std::string_view words) const {
    const Verdict found = verdict();
    EXPECT_FALSE(found.holds());
    ASSERT_FALSE(found.faults.empty());
    EXPECT_NE(found.faults[0].find(words), std::string::npos) << found.faults[0];
  }
  void expect_difference(std::string_view path, char token, const std::vector<Action>& of_table,
                         const std::vector<Action>& of_canonical) const {
    const Verdict found = verdict();
    EXPECT_FALSE(found.holds());
    ASSERT_EQ(found.differences.size(), 1U);
    const Difference& difference = found.differences[0];
    EXPECT_EQ(difference.code, enter(path));
    EXPECT_EQ(difference.terminal, lettered_token(input_, token));
    EXPECT_EQ(difference.of_table, of_table);
    EXPECT_EQ(difference.of_canonical, of_canonical);
    EXPECT_TRUE(difference.witness);
  }
  void expect_loop(std::size_t rule, char token) const {
    const Verdict found = verdict();
    ASSERT_EQ(found.loops.size(), 1U);
    EXPECT_EQ(found.loops[0].rule, Rule(rule));
    EXPECT_EQ(found.loops[0].terminal, lettered_token(input_, token));
  }

 private:
  TestGrammar input_;
  Table table_;
  PackedTable packed_;
};

constexpr const char* kTwoContexts = "%% S: 'a' A 'x' | 'b' A 'y' | 'b' 'x'; A: 'c';";
constexpr const char* kAmbiguousSum = "%% E: E 'p' E | 'n';";

TEST(Verify, FindsAWrongShiftTarget) {
  PlantedTable table(kTwoContexts);
  table.set_action("aA", 'x', table.enter("bx"));
  table.expect_fault("goes on 'x' to a state with other items");
}

TEST(Verify, FindsAShiftIntoTheWrongIsocore) {
  PlantedTable table(textbook("mysterious"));
  table.set_action("b", 'c', table.enter("ac"));
  const Verdict verdict = table.verdict();
  EXPECT_TRUE(verdict.faults.empty());
  EXPECT_EQ(verdict.differences.size(), 2U);
}

TEST(Verify, FindsAWrongGoto) {
  PlantedTable table(kTwoContexts);
  table.set_gotos('A', table.enter("aA"));
  table.expect_fault("goes on A to a state with other items");
}

TEST(Verify, FindsAReductionAtNoCompletedItem) {
  PlantedTable table(kTwoContexts);
  table.set_action("a", 'y', table.reduce(4));
  table.expect_fault("reduces by 'A: 'c'', which is not complete there");
}

TEST(Verify, FindsAnEarlyAccept) {
  PlantedTable table(kTwoContexts);
  table.set_action("a", '$', table.reduce(0));
  table.expect_fault("reduces by '$accept");
}

TEST(Verify, FindsANonassocErrorTurnedIntoAReduction) {
  PlantedTable table(std::string("%nonassoc 'p' ") + kAmbiguousSum);
  table.set_action("EpE", 'p', table.reduce(1));
  table.expect_difference("EpE", 'p', {Action::reduce(Rule(1))}, {});
}

TEST(Verify, FindsAMissingShift) {
  PlantedTable table(kTwoContexts);
  table.set_action("b", 'x', table.error());
  table.expect_difference("b", 'x', {}, {Action::shift()});
}

TEST(Verify, FindsAMissingReduction) {
  PlantedTable table(kTwoContexts);
  table.set_action("ac", 'y', table.error());
  table.expect_difference("ac", 'y', {}, {Action::reduce(Rule(4))});
}

TEST(Verify, AllowsAReductionInPlaceOfAPlainError) {
  PlantedTable table(kTwoContexts);
  table.set_action("ac", 'a', table.reduce(4));
  EXPECT_TRUE(table.verdict().holds());
}

TEST(Verify, FindsACycleOfReductions) {
  PlantedTable table("%% S: A 'x'; A: A | 'a';");
  table.set_action("A", 'x', table.reduce(2));
  table.expect_loop(2, 'x');
}

TEST(Verify, FindsALoopThroughHiddenLeftRecursion) {
  PlantedTable table("%% S: 'b' T; T: E T 'x' | 'a'; E: %empty;");
  table.set_action("b", 'a', table.reduce(4));
  table.set_action("bE", 'a', table.reduce(4));
  table.expect_loop(4, 'a');
}

TEST(Verify, FindsAGlrCellThatLacksAnAction) {
  PlantedTable table(kAmbiguousSum, Parsing::generalized);
  table.set_action("EpE", 'p', table.enter("Ep"));
  table.expect_difference("EpE", 'p', {Action::shift()},
                          {Action::shift(), Action::reduce(Rule(1))});
}

// After 'a' 'c' precedence leaves one reduction, and after 'b' 'c' two, with the same one first.
TEST(Verify, GlrStatesStayApartWherePrecedenceLeftDifferentSets) {
  const TestGrammar input(
      "%left 'x' 'c' %% S: 'a' A 'x' | 'a' B 'y' | 'a' C | 'b' A 'x' | 'b' B 'x' 'x' | 'b' C;"
      "A: 'c'; B: 'c'; C: 'c' 'x' 'z';");
  const Table table = build_table(input.grammar(), {.parsing = Parsing::generalized});
  const auto actions_after = [&](std::string_view path) {
    const State state = state_after(input, table.automaton(), path);
    return table.cell(state, lettered_token(input, 'x')).actions().size();
  };
  EXPECT_EQ(actions_after("ac"), 1U);
  EXPECT_EQ(actions_after("bc"), 2U);
}

TEST(Verify, FindsAGlrActionThatPrecedenceRemoved) {
  PlantedTable table(std::string("%right 'p' ") + kAmbiguousSum, Parsing::generalized);
  table.set_action("EpE", 'p', table.split({table.enter("Ep"), table.reduce(1)}));
  table.expect_difference("EpE", 'p', {Action::shift(), Action::reduce(Rule(1))},
                          {Action::shift()});
}

}  // namespace
}  // namespace anoa
