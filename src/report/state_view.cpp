#include "report/state_view.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

bool survives(const Table& table, State state, Terminal terminal, Action action) {
  const Contest* contest = table.contests().find(state, terminal);
  return contest == nullptr || contest->survivors.contains(action);
}

void add_items(const Table& table, State state, Items wanted, StateView& view) {
  const Automaton& automaton = table.automaton();
  const std::span<const Item> kernel = automaton.kernel(state);
  const std::vector<Item> items = wanted == Items::all
                                      ? all_items(table.grammar(), automaton, state)
                                      : std::vector(kernel.begin(), kernel.end());
  for (const Item item : items) {
    auto& line = view.items.emplace_back(
        StateView::ItemLine{item, std::ranges::binary_search(kernel, item)});
    if (table.grammar().next(item)) continue;
    for (const Reduction reduction : automaton.reductions(state)) {
      const Rule rule = automaton.rule(reduction);
      if (rule != table.grammar().rule(item) || !table.lookaheads().has(reduction)) continue;
      line.lookaheads.emplace();
      for (const Terminal terminal : table.lookaheads()[reduction]) {
        if (survives(table, state, terminal, Action::reduce(rule))) {
          line.lookaheads->push_back(terminal);
        }
      }
    }
  }
}

void add_reductions(const Table& table, State state, StateView& view) {
  for (const Reduction reduction : table.automaton().reductions(state)) {
    const Rule rule = table.automaton().rule(reduction);
    if (rule == view.default_reduction) continue;
    for (const Terminal terminal : table.lookaheads()[reduction]) {
      if (table.contests().find(state, terminal) == nullptr) {
        view.reductions.push_back({terminal, rule, true});
      }
    }
  }
  for (const ContestId id : table.contests().of_state[state]) {
    const Contest& contest = table.contests().all[id];
    const Action first = chosen_actions(contest.survivors, Parsing::deterministic).front();
    if (!contest.survivors.in_conflict() && first == Action::reduce(view.default_reduction)) {
      continue;
    }
    for (const Action action : contest.survivors.actions()) {
      if (action.is_reduce()) {
        view.reductions.push_back({contest.terminal, action.rule, action == first});
      }
    }
  }
  std::ranges::stable_sort(view.reductions, {}, &StateView::ReductionLine::terminal);
}

}  // namespace

StateView view_state(const Table& table, State state, Items items) {
  StateView view{.default_reduction = table.default_reduction(state),
                 .gotos = table.automaton().parts().gotos[state]};
  add_items(table, state, items, view);
  table.automaton().for_each_shift(state, [&](Shift shift) {
    if (survives(table, state, shift.terminal, Action::shift())) view.shifts.push_back(shift);
  });
  add_reductions(table, state, view);
  for (const ContestId id : table.contests().of_state[state]) {
    const Contest& contest = table.contests().all[id];
    for (const Decision& decision : contest.decisions) {
      view.settled.push_back({contest.terminal, decision});
    }
  }
  std::ranges::stable_sort(view.settled, {},
                           [](const auto& settled) { return settled.decision.rule; });
  for (const StateView::Settled& settled : view.settled) {
    if (settled.decision.winner.is_error()) view.errors.push_back(settled.terminal);
  }
  return view;
}

std::string_view outcome_of(const Decision& decision) {
  if (decision.winner.is_error()) return "an error";
  return decision.winner.is_shift() ? "shift" : "reduce";
}

std::string reason_for(const Grammar& grammar, const StateView::Settled& settled) {
  const Action winner = settled.decision.winner;
  const std::string& token = grammar.name(settled.terminal);
  if (settled.decision.by_associativity) {
    if (winner.is_error()) return "%nonassoc " + token;
    return (winner.is_shift() ? "%right " : "%left ") + token;
  }
  const std::string& lender = grammar.name(grammar.precedence_of(settled.decision.rule));
  return winner.is_shift() ? sformat("{} < {}", lender, token) : sformat("{} < {}", token, lender);
}

}  // namespace anoa
