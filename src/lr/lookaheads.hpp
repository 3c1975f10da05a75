// The terminals on which each reduction applies, from any of three sources.
#pragma once

#include <functional>

#include "lr/automaton.hpp"
#include "lr/reads.hpp"

namespace anoa {

/// Which reductions get a set. A consistent state that reduces by default needs none.
enum class Demand : std::uint8_t { inconsistent_states, all_states };

enum class Certainty : std::uint8_t { unwanted, wanted };

/// Whether paths may use the transition between two states. An empty function allows all.
using Passable = std::function<bool(State from, State to)>;

struct Lookaheads {
  using Set = Id<struct LookaheadSetTag>;

  BitMatrix<Set, Terminal> sets;
  IdVector<Reduction, Set> of_reductions;  // None where not demanded.
  /// Parallel to each kernel. Only LALR has these, and only for items that lead to a demanded set.
  Jagged<State, Set> of_kernel_items;
  /// With `Certainty::wanted`: for each set, terminals that it has on every path into its state. No
  /// splitting of states can take those away.
  BitMatrix<Set, Terminal> certain;

  bool has(Reduction reduction) const { return static_cast<bool>(of_reductions[reduction]); }
  TerminalView operator[](Reduction reduction) const { return sets[of_reductions[reduction]]; }
  TerminalView of_kernel_item(State state, std::size_t position) const {
    return sets[of_kernel_items[state][position]];
  }
  TerminalView certain_of_kernel_item(State state, std::size_t position) const {
    return certain[of_kernel_items[state][position]];
  }
};

/// LR(0): every terminal that the rules use.
Lookaheads lr0_lookaheads(const Grammar& grammar, const Automaton& automaton, Demand demand);

/// SLR(1): FOLLOW of the rule's left side.
Lookaheads slr_lookaheads(const Grammar& grammar, const Automaton& automaton, Demand demand);

/// The union of the canonical LR(1) lookaheads over all paths into each state, by DeRemer and
/// Pennello's method. That is LALR(1) on the LR(0) automaton, and serves split automata as well.
Lookaheads lalr_lookaheads(const Grammar& grammar, const Automaton& automaton,
                           const ReadSets& reads, Demand demand,
                           Certainty certainty = Certainty::unwanted,
                           const Passable& passable = {});

}  // namespace anoa
