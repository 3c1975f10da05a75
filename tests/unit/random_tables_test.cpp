// Properties of tables and of the self-test, on seeded random grammars.
#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "grammar/usefulness.hpp"
#include "run/runs.hpp"
#include "selftest/random_grammar.hpp"
#include "selftest/shrink.hpp"
#include "support.hpp"

namespace anoa {
namespace {

using Language = std::set<Sentence>;
constexpr std::size_t kLongestSentence = 5;

/// Calls `check(grammar, random)` on `count` small grammars without useless rules.
template <class Check>
void for_small_grammars(std::size_t count, bool with_precedence, Check check) {
  for (std::uint64_t seed = 1; count > 0 && !testing::Test::HasFailure(); ++seed) {
    Random random(seed);
    GrammarDefinition definition = random_grammar(random);
    if (!with_precedence) std::ranges::fill(definition.precedences, Precedence());
    const Grammar whole(std::move(definition));
    const Usefulness usefulness = find_usefulness(whole);
    if (!usefulness.useful[Rule(0)] || whole.terminal_count() > kBuiltInTerminals + 4 ||
        whole.rule_count() > 16) {
      continue;
    }
    SCOPED_TRACE(seed);
    check(without_useless(whole, usefulness), random);
    --count;
  }
}

Language short_concatenations(const Language& heads, const Language& tails) {
  Language result;
  for (const Sentence& head : heads) {
    for (const Sentence& tail : tails) {
      if (head.size() + tail.size() > kLongestSentence) continue;
      Sentence both = head;
      for (const Terminal terminal : tail) both.push_back(terminal);
      result.insert(both);
    }
  }
  return result;
}

/// The least fixed point of the rules, read as equations between sets of short strings.
Language short_sentences(const Grammar& grammar) {
  std::map<Symbol, Language> derived;
  for (const Terminal terminal : grammar.terminals()) {
    derived[Grammar::symbol(terminal)].insert(Sentence{terminal});
  }
  for (bool grew = true; std::exchange(grew, false);) {
    for (const Rule rule : grammar.rules()) {
      Language strings{Sentence()};
      for (const Symbol symbol : grammar.rhs(rule)) {
        strings = short_concatenations(strings, derived[symbol]);
      }
      for (const Sentence& string : strings) {
        grew |= derived[grammar.symbol(grammar.lhs(rule))].insert(string).second;
      }
    }
  }
  return derived[grammar.rhs(Rule(0))[0]];
}

/// Tries every short string, except those that extend a prefix which the parser cannot shift.
Language short_accepted(Machine& machine) {
  Language accepted;
  for (std::vector<Sentence> work(1); !work.empty();) {
    const Sentence input = std::move(work.back());
    work.pop_back();
    const Run run = all_runs(machine, input, 500).at(0);
    if (run.ending == Ending::accepted) accepted.insert(input);
    if (run.shifted < input.size() || input.size() == kLongestSentence) continue;
    for (const Terminal terminal : machine.grammar().terminals()) {
      if (terminal != kEndOfInput) work.emplace_back(input).push_back(terminal);
    }
  }
  return accepted;
}

/// Keeps one action of each cell of a generalized table.
class RandomlyResolved final : public Machine {
 public:
  RandomlyResolved(Machine& table, std::uint64_t seed) : table_(table), seed_(seed) {}

  const Grammar& grammar() const override { return table_.grammar(); }
  Node start() const override { return table_.start(); }
  Node successor(Node node, Symbol symbol) override { return table_.successor(node, symbol); }
  std::span<const Action> actions(Node node, Terminal terminal) override {
    const std::span<const Action> all = table_.actions(node, terminal);
    Random random(seed_ + (node * grammar().terminal_count()) + terminal.index());
    return all.empty() ? all : all.subspan(random.below(all.size()), 1);
  }

 private:
  Machine& table_;
  std::uint64_t seed_;
};

TEST(TableProperty, ACellListsDistinctActionsAndResolvesToAtMostOne) {
  for_small_grammars(500, true, [](const Grammar& grammar, Random& random) {
    Cell cell;
    std::vector<Action> distinct;
    for (std::size_t left = random.below(7); left > 0; --left) {
      const std::size_t rule = random.below(grammar.rule_count());
      const Action action = rule == 0 ? Action::shift() : Action::reduce(Rule(rule));
      cell.add(action);
      if (std::ranges::count(distinct, action) == 0) distinct.push_back(action);
    }
    EXPECT_TRUE(std::ranges::equal(cell.actions(), distinct));
    EXPECT_EQ(cell.in_conflict(), distinct.size() >= 2);
    const Terminal terminal(random.below(grammar.terminal_count()));
    const auto chosen = resolve(grammar, terminal, cell, Parsing::deterministic);
    ASSERT_EQ(chosen.size(), distinct.empty() ? 0U : 1U);
    for (const Action action : chosen) {
      EXPECT_TRUE(action.is_error() || std::ranges::count(distinct, action) == 1);
    }
  });
}

TEST(TableProperty, AConflictFreeTableAcceptsExactlyTheLanguage) {
  std::map<Method, std::size_t> checked;
  for_small_grammars(400, false, [&](const Grammar& grammar, Random&) {
    for (const Method method : kMethods) {
      const Table table = build_table(grammar, {.method = method});
      if (!table.conflicts().none()) continue;
      const PackedTable packed = pack(table);
      PackedMachine machine(grammar, packed);
      EXPECT_EQ(short_accepted(machine), short_sentences(grammar)) << title_of(method);
      ++checked[method];
    }
  });
  for (const Method method : kMethods) EXPECT_GE(checked[method], 10U) << title_of(method);
}

TEST(TableProperty, ConflictsResolvedAtRandomAcceptNothingElse) {
  std::size_t accepted_despite_conflicts = 0;
  for_small_grammars(100, false, [&](const Grammar& grammar, Random& random) {
    const Language language = short_sentences(grammar);
    for (const Method method : kMethods) {
      const Table table = build_table(grammar, {.method = method, .parsing = Parsing::generalized});
      if (table.conflicts().none()) continue;
      const PackedTable packed = pack(table);
      PackedMachine generalized(grammar, packed);
      RandomlyResolved machine(generalized, random.next());
      const Language accepted = short_accepted(machine);
      EXPECT_TRUE(std::ranges::includes(language, accepted)) << title_of(method);
      accepted_despite_conflicts += accepted.size();
    }
  });
  EXPECT_GT(accepted_despite_conflicts, 500U);
}

TEST(Selftest, FourThousandGrammarsPassAndAreNotTrivial) {
  Tally tally;
  for (std::uint64_t seed = 1; seed <= 4000; ++seed) {
    const Trial trial = make_trial(seed);
    if (const auto defect = run_trial(trial, tally)) FAIL() << describe(trial, *defect);
  }
  EXPECT_EQ(tally.compared + tally.skipped, 4000U);
  EXPECT_EQ(weakness_of(tally), "");
}

TEST(Selftest, ATrivialCorpusIsWeak) {
  EXPECT_EQ(weakness_of({.compared = 2000, .skipped = 2000, .lalr_conflict_only = 100}),
            "half of the grammars were skipped");
  EXPECT_EQ(weakness_of({.compared = 4000, .lalr_conflict_only = 10}),
            "too few grammars have a conflict that only LALR has");
  EXPECT_EQ(weakness_of({.compared = 10}), "");  // Too few to judge.
}

/// Every action and transition, in an order that does not depend on how symbols are numbered.
Strings table_by_names(const Grammar& grammar) {
  const Table table = build_table(grammar, {.method = Method::lalr});
  std::map<std::string, Symbol> symbols;
  for (const Symbol symbol : grammar.symbols()) {
    if (symbol.index() >= kBuiltInTerminals) symbols[grammar.name(symbol)] = symbol;
  }
  symbols[""] = Grammar::symbol(kEndOfInput);
  Strings cells;
  std::vector<State> order{kStartState};
  for (std::size_t i = 0; i < order.size(); ++i) {
    const State state = order[i];
    for (const auto& [name, symbol] : symbols) {
      std::string& cell = cells.emplace_back(name);
      if (grammar.is_terminal(symbol)) {
        const Action action = table.action(state, grammar.terminal(symbol));
        cell += action.is_reduce() ? " r" + std::to_string(action.rule.index()) : " ";
        if (!action.is_shift()) continue;
      }
      const State target = table.automaton().target(grammar, state, symbol);
      if (!target) continue;
      const auto place = static_cast<std::size_t>(std::ranges::find(order, target) - order.begin());
      if (place == order.size()) order.push_back(target);
      cell += " to " + std::to_string(place);
    }
  }
  return cells;
}

TEST(Selftest, GrammarTextReadsBackToTheSameTable) {
  for_small_grammars(300, true, [](const Grammar& grammar, Random&) {
    const std::string text = grammar_text(grammar.definition());
    EXPECT_EQ(table_by_names(TestGrammar(text).grammar()), table_by_names(grammar)) << text;
  });
}

}  // namespace
}  // namespace anoa
