#include "report/comparison.hpp"

#include <map>

#include "base/text.hpp"
#include "report/phrases.hpp"

namespace anoa {
namespace {

using Rows = std::vector<std::vector<std::string>>;

constexpr std::size_t kMostTableCells = 1'000'000;

std::string cell_text(const Table& table, State state, Terminal terminal) {
  const Contest* contest = table.contests().find(state, terminal);
  const Cell cell = contest != nullptr ? contest->survivors : table.cell(state, terminal);
  std::vector<std::string> actions;
  for (const Action action : cell.actions()) {
    if (action.is_error()) return "err";
    actions.push_back(action.is_shift()
                          ? sformat("s{}", table.automaton().shift_target(state, terminal).index())
                          : sformat("r{}", action.rule.index()));
  }
  return join(actions, "/");
}

std::string action_and_goto(const Table& table) {
  const Grammar& grammar = table.grammar();
  if (table.state_count() * grammar.symbol_count() > kMostTableCells) {
    return sformat("It has more than {} cells. 'anoa --html' shows tables of any size.\n",
                   kMostTableCells);
  }
  IdVector<Symbol, bool> is_used(grammar.symbol_count());
  for (const Rule rule : grammar.rules()) {
    for (const Symbol symbol : grammar.rhs(rule)) is_used[symbol] = true;
  }
  // A textbook has the end of input last.
  std::vector<Terminal> terminals(std::next(grammar.terminals().begin()),
                                  grammar.terminals().end());
  terminals.push_back(kEndOfInput);
  std::erase_if(terminals, [&](Terminal terminal) { return !is_used[Grammar::symbol(terminal)]; });
  const IdRange<Nonterminal> nonterminals(1, grammar.nonterminal_count());

  Rows rows{{"State", "│"}};
  for (const Terminal terminal : terminals) rows[0].push_back(grammar.name(terminal));
  rows[0].emplace_back("│");
  for (const Nonterminal nonterminal : nonterminals) rows[0].push_back(grammar.name(nonterminal));
  for (const State state : table.states()) {
    auto& row = rows.emplace_back(std::vector<std::string>{std::to_string(state.index()), "│"});
    for (const Terminal terminal : terminals) row.push_back(cell_text(table, state, terminal));
    const Item first = table.automaton().kernel(state).front();
    if (grammar.accepts(grammar.rule(first)) && !grammar.next(first)) {
      std::fill(row.begin() + 2, row.end(), "");
      row.back() = "acc";
    }
    row.emplace_back("│");
    for (const Nonterminal nonterminal : nonterminals) {
      const State target = table.automaton().goto_target(state, nonterminal);
      row.push_back(target ? std::to_string(target.index()) : "");
    }
  }
  return in_columns(rows);
}

std::string merged_states(const Table& lalr, const Table& canonical) {
  std::map<Core, std::vector<std::string>> by_core;
  for (const State state : canonical.states()) {
    by_core[canonical.automaton().core(state)].push_back(std::to_string(state.index()));
  }
  Rows rows{{"LALR(1) state", "Canonical states"}};
  for (const State state : lalr.states()) {
    rows.push_back(
        {std::to_string(state.index()), join(by_core[lalr.automaton().core(state)], " ")});
  }
  return in_columns(rows);
}

const MethodResult& result_of(std::span<const MethodResult> results, Method method) {
  return results[static_cast<std::size_t>(method)];
}

}  // namespace

std::optional<Method> weakest_sufficient(std::span<const MethodResult> results) {
  for (const auto& [method, table, differences] : results) {
    if (table && table->conflicts().none() && differences == 0) return method;
  }
  return std::nullopt;
}

std::string comparison_summary(std::span<const MethodResult> results, std::size_t state_limit) {
  Rows rows{{"Method", "States", "Shift/reduce", "Reduce/reduce"}};

  for (const auto& [method, table, differences] : results) {
    auto& row = rows.emplace_back(1, std::string(title_of(method)));
    if (!table) {
      row.insert(row.end(),
                 {sformat("over {}", state_limit), "", "", "--limit=states=N raises the limit"});
      continue;
    }
    const ConflictCounts counts = table->conflicts();
    for (const std::size_t figure :
         {table->state_count(), counts.shift_reduce, counts.reduce_reduce}) {
      row.push_back(std::to_string(figure));
    }
    if (differences > 0) {
      row.push_back(sformat("precedence makes {} wrong", counted(differences, "cell")));
    }
  }
  const std::optional<Method> weakest = weakest_sufficient(results);
  return in_columns(rows) +
         (weakest ? sformat("\nThe weakest method that suffices is {}.\n", title_of(*weakest))
                  : "\nNo method is free of conflicts. 'anoa explain' shows why.\n");
}

std::string textbook_tables(const Grammar& grammar, std::span<const MethodResult> results) {
  Rows rules;
  for (const Rule rule : grammar.rules()) {
    rules.push_back({std::to_string(rule.index()), describe(grammar, rule)});
  }
  std::string text = "\nRules\n\n" + in_columns(rules);
  for (const MethodResult& result : results) {
    if (!result.table) continue;
    text += sformat("\nACTION and GOTO by {}\n\n{}", title_of(result.method),
                    action_and_goto(*result.table));
  }
  const auto& lalr = result_of(results, Method::lalr).table;
  const auto& canonical = result_of(results, Method::canonical).table;
  if (lalr && canonical) text += "\nMerged states\n\n" + merged_states(*lalr, *canonical);
  return text;
}

}  // namespace anoa
