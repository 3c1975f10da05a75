// What all the searches for one table's explanations need to know.
#pragma once

#include "explain/corners.hpp"
#include "grammar/yields.hpp"
#include "lr/table.hpp"

namespace anoa {

struct SearchContext {
  /// `table` has kept its unreachable states, since lookaheads can come through them.
  explicit SearchContext(const Table& table);

  /// What the transition adds to the cost of a prefix. The cost is high if precedence removed
  /// the shift.
  std::uint64_t cost(State from, State to) const;
  /// The items of `state` that expect `nonterminal`, each with the dot moved over it.
  std::span<const Item> users(State state, Nonterminal nonterminal) const;

  const Table& table;
  const Grammar& grammar;
  const Automaton& automaton;
  Yields yields;
  Corners corners;
  Jagged<State, State> predecessors;
  /// For each state, the cost of the cheapest path from the start, and the state before it there.
  IdVector<State, std::uint64_t> distances;
  IdVector<State, State> reached_from;
};

}  // namespace anoa
