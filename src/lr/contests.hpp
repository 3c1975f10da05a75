// The cells in which more than one action applies, and what precedence makes of them.
#pragma once

#include "base/interner.hpp"
#include "lr/lookaheads.hpp"
#include "lr/policy.hpp"

namespace anoa {

/// A cell that has several actions before precedence is applied. It is a conflict only if
/// precedence leaves more than one. States that have the same actions on the same terminal share
/// one contest.
struct Contest {
  Terminal terminal;
  Cell candidates;                  // Sorted.
  Cell survivors;                   // After `apply_precedence`.
  std::vector<Decision> decisions;  // Why precedence removed the other candidates.

  std::size_t surviving_reductions() const;
  bool shift_reduce() const {
    return survivors.contains(Action::shift()) && surviving_reductions() > 0;
  }
  /// Whether a conflict is left that precedence did not settle.
  bool unresolved() const { return shift_reduce() || surviving_reductions() > 1; }
};

using ContestId = Id<struct ContestTag>;

struct Contests {
  IdVector<ContestId, Contest> all;
  Jagged<State, ContestId> of_state;  // In the order of their terminals.

  const Contest* find(State state, Terminal terminal) const;
};

Contests find_contests(const Grammar& grammar, const Automaton& automaton,
                       const Lookaheads& lookaheads);

/// The states that can be reached without the shifts that precedence took out.
IdVector<State, bool> reachable_states(const Automaton& automaton, const Contests& contests);

}  // namespace anoa
