// Recovers from a packed table which items each state has, and checks that its actions follow them.
#pragma once

#include "run/machine.hpp"
#include "verify/item_sets.hpp"

namespace anoa {

/// A state code, as an index.
using Coded = Id<struct CodedTag>;

struct Shape {
  /// A shift or a goto that the table takes.
  struct Transition {
    ItemSets::Move move;
    Coded target;
  };

  ItemSets item_sets;
  Coded start;
  std::vector<Coded> reached;
  IdVector<Coded, ItemSet> items;  // None for a code that is not reached.
  Jagged<Coded, Transition> transitions;
  /// Why the table is no LR automaton of the grammar. If there is any, the rest is incomplete.
  std::vector<std::string> faults;
};

Shape find_shape(const Grammar& grammar, const PackedTable& packed);

}  // namespace anoa
