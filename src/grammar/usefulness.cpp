#include "grammar/usefulness.hpp"

#include <algorithm>

#include "base/digraph.hpp"

namespace anoa {
namespace {

struct UnitStep {
  Rule rule;
  Nonterminal target;
};

/// The ways in which a nonterminal derives a single nonterminal by one rule.
Jagged<Nonterminal, UnitStep> unit_steps(const Grammar& grammar) {
  Jagged<Nonterminal, UnitStep> steps;
  for (const Nonterminal lhs : grammar.nonterminals()) {
    for (const Rule rule : grammar.rules_of(lhs)) {
      for (Item item = grammar.first_item(rule); grammar.next(item); item = item + 1) {
        const Symbol next = grammar.next(item);
        if (grammar.is_nonterminal(next) && grammar.nullable_rest(item + 1)) {
          steps.append({rule, grammar.nonterminal(next)});
        }
        if (!grammar.nullable(next)) break;
      }
    }
    steps.finish_row();
  }
  return steps;
}

}  // namespace

Usefulness find_usefulness(const Grammar& grammar) {
  IdVector<Symbol, bool> terminals(grammar.symbol_count());
  for (const Terminal terminal : grammar.terminals()) terminals[Grammar::symbol(terminal)] = true;
  Usefulness result{symbols_deriving(grammar, std::move(terminals)),
                    IdVector<Symbol, bool>(grammar.symbol_count()),
                    IdVector<Rule, bool>(grammar.rule_count())};

  std::vector<Nonterminal> work{kAccept};
  result.used[grammar.symbol(kAccept)] = true;
  while (!work.empty()) {
    const Nonterminal lhs = work.back();
    work.pop_back();
    for (const Rule rule : grammar.rules_of(lhs)) {
      const auto productive = [&](Symbol symbol) -> bool { return result.productive[symbol]; };
      if (!std::ranges::all_of(grammar.rhs(rule), productive)) continue;
      result.useful[rule] = true;
      for (const Symbol symbol : grammar.rhs(rule)) {
        if (result.used[symbol]) continue;
        result.used[symbol] = true;
        if (grammar.is_nonterminal(symbol)) work.push_back(grammar.nonterminal(symbol));
      }
    }
  }
  return result;
}

Grammar without_useless(const Grammar& grammar, const Usefulness& usefulness) {
  GrammarDefinition kept{.precedences = grammar.definition().precedences};
  IdVector<Symbol, Symbol> renamed(grammar.symbol_count());
  for (const Symbol symbol : grammar.symbols()) {
    if (grammar.is_terminal(symbol) || usefulness.used[symbol]) {
      renamed[symbol] = kept.names.push_back(grammar.name(symbol));
    }
  }
  for (const Rule rule : grammar.rules()) {
    if (!usefulness.useful[rule]) continue;
    Production production = grammar.definition().productions[rule];
    production.lhs = grammar.nonterminal(renamed[grammar.symbol(production.lhs)]);
    for (Symbol& symbol : production.rhs) symbol = renamed[symbol];
    kept.productions.push_back(std::move(production));
  }
  return Grammar(std::move(kept));
}

std::vector<std::vector<Rule>> find_cycles(const Grammar& grammar) {
  const Jagged<Nonterminal, UnitStep> steps = unit_steps(grammar);
  Jagged<Nonterminal, Nonterminal> edges;
  for (const Nonterminal lhs : steps.ids()) {
    for (const UnitStep& step : steps[lhs]) edges.append(step.target);
    edges.finish_row();
  }

  std::vector<std::vector<Rule>> cycles;
  IdVector<Nonterminal, Nonterminal> leader(grammar.nonterminal_count());
  IdVector<Nonterminal, Rule> reached_by(grammar.nonterminal_count());
  for_each_component(edges, [&](std::span<const Nonterminal> members) {
    const Nonterminal first = std::ranges::min(members);
    for (const Nonterminal member : members) leader[member] = first;
    // Breadth first within the component, until the search is back at its start.
    std::vector<Nonterminal> queue{first};
    for (std::size_t at = 0; at < queue.size() && !reached_by[first]; ++at) {
      for (const UnitStep& step : steps[queue[at]]) {
        if (leader[step.target] != first || reached_by[step.target]) continue;
        reached_by[step.target] = step.rule;
        queue.push_back(step.target);
      }
    }
    if (!reached_by[first]) return;
    std::vector<Rule>& cycle = cycles.emplace_back(1, reached_by[first]);
    while (grammar.lhs(cycle.back()) != first) {
      cycle.push_back(reached_by[grammar.lhs(cycle.back())]);
    }
    std::ranges::reverse(cycle);
  });
  std::ranges::sort(cycles);
  return cycles;
}

}  // namespace anoa
