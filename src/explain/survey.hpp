// What all the searches for one table's explanations need to know.
#pragma once

#include "explain/corners.hpp"
#include "grammar/yields.hpp"
#include "lr/table.hpp"

namespace anoa {

struct Survey {
  /// `table` has kept its unreachable states, since lookaheads can come through them.
  explicit Survey(const Table& table);

  /// What the transition adds to the cost of a prefix. It is dear if precedence took it out.
  std::uint64_t cost(State from, State to) const;
  /// The items of `state` that expect `nonterminal`, each with the dot moved over it.
  std::span<const Item> users(State state, Nonterminal nonterminal) const;

  const Table& table;
  const Grammar& grammar;
  const Automaton& automaton;
  Yields yields;
  Corners corners;
  Jagged<State, State> predecessors;
  /// The cheapest way to each state.
  IdVector<State, std::uint64_t> distances;
  IdVector<State, State> reached_from;
};

}  // namespace anoa
