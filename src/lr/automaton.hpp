// States, their items and their transitions, without lookaheads.
//
// In a keyword-heavy grammar most shifts come from closure items and are the same in hundreds of
// states. So a state has a list of shifts that it shares with all states of the same closure, and a
// list of its own, which takes priority.
#pragma once

#include <algorithm>
#include <span>

#include "grammar/grammar.hpp"

namespace anoa {

using State = Id<struct StateTag>;
/// A transition on a nonterminal. Those of one state are consecutive.
using Goto = Id<struct GotoTag>;
/// A completed item in a state. Those of one state are consecutive, in the order of their rules.
using Reduction = Id<struct ReductionTag>;
/// A state of the LR(0) automaton. States that were split from it keep its items.
using Core = Id<struct CoreTag>;
/// A set of nonterminals whose rules some states close over.
using Closure = Id<struct ClosureTag>;

inline constexpr State kStartState{0};

/// A missing target means that there is no such shift.
struct Shift {
  Terminal terminal;
  State target;
};

struct GotoEdge {
  Nonterminal nonterminal;
  State target;
};

/// Every list is sorted by its first member.
struct AutomatonParts {
  Jagged<Core, Item> kernels;
  IdVector<Core, Closure> closures;
  IdVector<Core, Symbol> accessing_symbols;
  Jagged<Closure, Shift> shared_shifts;
  IdVector<State, Core> cores;
  Jagged<State, Shift> own_shifts;
  Jagged<State, GotoEdge> gotos;
  Jagged<State, Rule> reductions;
};

class Automaton {
 public:
  explicit Automaton(AutomatonParts parts) : parts_(std::move(parts)) {}
  const AutomatonParts& parts() const { return parts_; }

  std::size_t state_count() const { return parts_.cores.size(); }
  std::size_t goto_count() const { return parts_.gotos.values().size(); }
  std::size_t reduction_count() const { return parts_.reductions.values().size(); }
  IdRange<State> states() const { return parts_.cores.ids(); }

  Core core(State state) const { return parts_.cores[state]; }
  Closure closure(State state) const { return parts_.closures[core(state)]; }
  std::span<const Item> kernel(State state) const { return parts_.kernels[core(state)]; }
  /// Where `item`, which must be there, stands in the kernel.
  std::size_t kernel_position(State state, Item item) const {
    return std::ranges::lower_bound(kernel(state), item) - kernel(state).begin();
  }
  /// The symbol on every transition into `state`; none for the start state.
  Symbol accessing_symbol(State state) const { return parts_.accessing_symbols[core(state)]; }

  IdRange<Reduction> reductions(State state) const {
    return {parts_.reductions.start(state), parts_.reductions.start(state + 1)};
  }
  Rule rule(Reduction reduction) const { return parts_.reductions.values()[reduction.index()]; }

  IdRange<Goto> gotos(State state) const {
    return {parts_.gotos.start(state), parts_.gotos.start(state + 1)};
  }
  GotoEdge edge(Goto id) const { return parts_.gotos.values()[id.index()]; }
  Goto find_goto(State state, Nonterminal nonterminal) const;

  State shift_target(State state, Terminal terminal) const;
  State goto_target(State state, Nonterminal nonterminal) const {
    const Goto found = find_goto(state, nonterminal);
    return found ? edge(found).target : State();
  }
  State target(const Grammar& grammar, State state, Symbol symbol) const {
    return grammar.is_terminal(symbol) ? shift_target(state, grammar.terminal(symbol))
                                       : goto_target(state, grammar.nonterminal(symbol));
  }

  bool has_shifts(State state) const {
    return !parts_.own_shifts[state].empty() || !parts_.shared_shifts[closure(state)].empty();
  }
  /// Whether the state can act without a lookahead: it has no reduction, or nothing but one.
  bool consistent(State state) const {
    return reductions(state).size() + (has_shifts(state) ? 1 : 0) <= 1;
  }

  /// Calls `visit(shift)` in the order of the terminals.
  template <class Visit>
  void for_each_shift(State state, Visit visit) const {
    const std::span<const Shift> shared = parts_.shared_shifts[closure(state)];
    auto next = shared.begin();
    for (const Shift& own : parts_.own_shifts[state]) {
      for (; next != shared.end() && next->terminal <= own.terminal; ++next) {
        if (next->terminal != own.terminal && next->target) visit(*next);
      }
      if (own.target) visit(own);
    }
    for (; next != shared.end(); ++next) {
      if (next->target) visit(*next);
    }
  }

  /// Calls `visit(target)` for the shifts and then the gotos.
  template <class Visit>
  void for_each_successor(State state, Visit visit) const {
    for_each_shift(state, [&](Shift shift) { visit(shift.target); });
    for (const GotoEdge& edge : parts_.gotos[state]) visit(edge.target);
  }

  /// For each state, its successors that are `wanted`, in the order of their symbols. The time
  /// does not depend on the number of shared shifts that are not wanted.
  Jagged<State, State> successors_among(const IdVector<State, bool>& wanted) const;

 private:
  AutomatonParts parts_;
};

/// The kernel and closure items of `state`, in increasing order.
std::vector<Item> all_items(const Grammar& grammar, const Automaton& automaton, State state);

/// A new set of states, each a copy of a state of some automaton.
struct StateCopies {
  IdVector<State, State> originals;
  /// Transitions that lead to the given copy, instead of where the original's lead. Each replaces
  /// the transition to the same core.
  Jagged<State, State> redirections;
};

/// Builds the automaton of `copies`, whose first states stand for those of `automaton`.
Automaton with_copies(const Grammar& grammar, const Automaton& automaton,
                      const StateCopies& copies);

/// Keeps the first state that `renamed` maps to each new number, and drops the shifts into states
/// that it maps to nothing. New numbers must first appear in increasing order.
Automaton renumbered(const Automaton& automaton, const IdVector<State, State>& renamed);

}  // namespace anoa
