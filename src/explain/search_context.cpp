#include "explain/search_context.hpp"

#include "base/agenda.hpp"

namespace anoa {

SearchContext::SearchContext(const Table& table)
    : table(table),
      grammar(table.grammar()),
      automaton(table.automaton()),
      yields(grammar),
      corners(grammar),
      distances(table.state_count(), UINT64_MAX),
      reached_from(table.state_count()) {
  std::vector<std::pair<State, State>> edges;
  Agenda<State> agenda;
  distances[kStartState] = 0;
  agenda.push(0, kStartState);
  while (!agenda.empty()) {
    const std::uint64_t distance = agenda.least_cost();
    const State state = agenda.pop();
    if (distance != distances[state]) continue;
    automaton.for_each_successor(state, [&](State target) {
      edges.emplace_back(target, state);
      const std::uint64_t further = distance + cost(state, target);
      if (further >= distances[target]) return;
      distances[target] = further;
      reached_from[target] = state;
      agenda.push(further, target);
    });
  }
  predecessors = {table.state_count(), edges};
}

std::uint64_t SearchContext::cost(State from, State to) const {
  const Symbol symbol = automaton.accessing_symbol(to);
  const Contest* contest =
      grammar.is_terminal(symbol) ? table.contests().find(from, grammar.terminal(symbol)) : nullptr;
  const bool taken_out = contest != nullptr && !contest->survivors.contains(Action::shift());
  return 1 + yields.cost(symbol) + (taken_out ? Yields::kErrorCost : 0);
}

std::span<const Item> SearchContext::users(State state, Nonterminal nonterminal) const {
  const State target = automaton.goto_target(state, nonterminal);
  return target ? automaton.kernel(target) : std::span<const Item>();
}

}  // namespace anoa
