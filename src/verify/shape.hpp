// Recovers from a packed table which items each state has, and checks that its actions follow them.
#pragma once

#include "run/machine.hpp"
#include "verify/item_sets.hpp"

namespace anoa {

/// A state of the packed table: its `StateCode`, as a typed index.
using PackedState = Id<struct PackedStateTag>;

struct Shape {
  /// A shift or a goto that the table takes.
  struct Transition {
    ItemSets::Move move;
    PackedState target;
  };

  ItemSets item_sets;
  PackedState start;
  std::vector<PackedState> reached;
  IdVector<PackedState, ItemSet> items;  // None for a code that is not reached.
  Jagged<PackedState, Transition> transitions;
  /// Why the table is no LR automaton of the grammar. If there is any, the rest is incomplete.
  std::vector<std::string> faults;
};

Shape find_shape(const Grammar& grammar, const PackedTable& packed);

}  // namespace anoa
