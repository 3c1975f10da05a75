#include "lr/goyacc_policy.hpp"

namespace anoa {
namespace {

/// The rules that are complete in `state`: those of the kernel, then the empty ones as a
/// breadth-first closure finds them.
std::vector<Rule> reductions_in_closure_order(const Grammar& grammar, const Automaton& automaton,
                                              State state) {
  std::vector<Item> items(automaton.kernel(state).begin(), automaton.kernel(state).end());
  IdVector<Nonterminal, bool> closed(grammar.nonterminal_count());
  std::vector<Rule> rules;
  for (std::size_t at = 0; at < items.size(); ++at) {
    const Symbol next = grammar.next(items[at]);
    if (!next) rules.push_back(grammar.rule(items[at]));
    const Nonterminal nonterminal = grammar.nonterminal(next);
    if (!nonterminal || closed[nonterminal]) continue;
    closed[nonterminal] = true;
    for (const Rule rule : grammar.rules_of(nonterminal)) items.push_back(grammar.first_item(rule));
  }
  return rules;
}

/// For a contest whose shift does not survive.
Contest settled_in_order(const Grammar& grammar, const Contest& old, std::span<const Rule> order) {
  Contest contest{old.terminal, old.candidates};
  for (const Rule rule : order) {
    const Action reduction = Action::reduce(rule);
    if (!old.candidates.contains(reduction)) continue;
    if (contest.surviving_reductions() > 0) {
      contest.survivors.add(reduction);
      continue;
    }
    Cell duel;
    duel.add(Action::shift());
    duel.add(reduction);
    apply_precedence(grammar, old.terminal, duel, &contest.decisions);
    if (!duel.contains(Action::shift())) contest.survivors = duel;
  }
  contest.survivors.sort();
  return contest;
}

}  // namespace

void settle_as_goyacc(const Grammar& grammar, const Automaton& automaton, Contests& contests) {
  const auto winner = [](const Contest& contest) {
    return chosen_actions(contest.survivors, Parsing::deterministic).front();
  };
  for (const State state : automaton.states()) {
    std::vector<Rule> order;
    for (ContestId& id : contests.of_state[state]) {
      const Contest& old = contests.all[id];
      const bool shift_lost =
          old.candidates.contains(Action::shift()) && !old.survivors.contains(Action::shift());
      if (!shift_lost || old.candidates.actions().size() < 3) continue;
      if (order.empty()) order = reductions_in_closure_order(grammar, automaton, state);
      Contest contest = settled_in_order(grammar, old, order);
      if (winner(contest) != winner(old)) id = contests.all.push_back(std::move(contest));
    }
  }
}

}  // namespace anoa
