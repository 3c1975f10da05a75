#include "lr/contests.hpp"

namespace anoa {

std::size_t Contest::surviving_reductions() const {
  return std::ranges::count_if(survivors.actions(), &Action::is_reduce);
}

const Contest* Contests::find(State state, Terminal terminal) const {
  const std::span<const ContestId> ids = of_state[state];
  const auto found =
      std::ranges::lower_bound(ids, terminal, {}, [&](ContestId id) { return all[id].terminal; });
  return found != ids.end() && all[*found].terminal == terminal ? &all[*found] : nullptr;
}

Contests find_contests(const Grammar& grammar, const Automaton& automaton,
                       const Lookaheads& lookaheads) {
  Contests contests;
  Interner<ContestId, std::uint32_t> known;
  TerminalSet shifted(grammar.terminal_count());
  TerminalSet claimed(grammar.terminal_count());
  TerminalSet contested(grammar.terminal_count());
  std::vector<std::uint32_t> key;
  Cell cell;

  const auto contest_on = [&](State state, Terminal terminal) {
    cell.clear();
    if (shifted->contains(terminal)) cell.add(Action::shift());
    for (const Reduction reduction : automaton.reductions(state)) {
      if (lookaheads[reduction].contains(terminal)) {
        cell.add(Action::reduce(automaton.rule(reduction)));
      }
    }
    key.assign(1, terminal.index());
    for (const Action action : cell.actions()) key.push_back(action.rule.index());
    const auto [id, is_new] = known.intern(key);
    if (is_new) {
      Contest contest{terminal, cell, cell};
      apply_precedence(grammar, terminal, contest.survivors, &contest.decisions);
      contests.all.push_back(std::move(contest));
    }
    return id;
  };

  for (const State state : automaton.states()) {
    if (!automaton.consistent(state)) {
      shifted->clear();
      automaton.for_each_shift(state,
                               [set = *shifted](Shift shift) { set.insert(shift.terminal); });
      claimed->assign(*shifted);
      contested->clear();
      for (const Reduction reduction : automaton.reductions(state)) {
        contested->unite_common(*claimed, lookaheads[reduction]);
        claimed->unite(lookaheads[reduction]);
      }
      for (const Terminal terminal : *contested) {
        contests.of_state.append(contest_on(state, terminal));
      }
    }
    contests.of_state.finish_row();
  }
  return contests;
}

IdVector<State, bool> reachable_states(const Automaton& automaton, const Contests& contests) {
  const AutomatonParts& parts = automaton.parts();
  IdVector<State, bool> reached(automaton.state_count());
  std::vector<State> work;
  const auto reach = [&](State state) {
    if (!state || reached[state]) return;
    reached[state] = true;
    work.push_back(state);
  };
  const auto survives = [&](State state, Terminal terminal) {
    const Contest* contest = contests.find(state, terminal);
    return contest == nullptr || contest->survivors.contains(Action::shift());
  };

  // A shared shift needs following only once, from any state in which it is in force.
  IdVector<Closure, std::vector<Shift>> unfollowed(parts.shared_shifts.size());
  IdVector<Closure, bool> opened(parts.shared_shifts.size());
  reach(kStartState);
  while (!work.empty()) {
    const State state = work.back();
    work.pop_back();
    for (const GotoEdge& edge : parts.gotos[state]) reach(edge.target);
    const std::span<const Shift> own = parts.own_shifts[state];
    for (const Shift& shift : own) {
      if (survives(state, shift.terminal)) reach(shift.target);
    }
    const Closure closure = automaton.closure(state);
    if (!opened[closure]) {
      opened[closure] = true;
      std::ranges::copy_if(parts.shared_shifts[closure], std::back_inserter(unfollowed[closure]),
                           [&](Shift shift) { return shift.target && !reached[shift.target]; });
    }
    std::erase_if(unfollowed[closure], [&](Shift shift) {
      const bool in_force =
          !std::ranges::binary_search(own, shift.terminal, {}, &Shift::terminal) &&
          survives(state, shift.terminal);
      if (in_force) reach(shift.target);
      return in_force;
    });
  }
  return reached;
}

}  // namespace anoa
