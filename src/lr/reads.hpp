// DeRemer and Pennello's Read sets: what can be shifted after a goto, perhaps past empty rules.
#pragma once

#include "lr/automaton.hpp"

namespace anoa {

class ReadSets {
 public:
  ReadSets(const Grammar& grammar, const Automaton& automaton);

  /// Read(p, A) depends on the goto's target alone, and only on the items of that.
  TerminalView after_goto_into(Core core) const { return sets_[nodes_[core]]; }

 private:
  using Node = Id<struct ReadNodeTag>;
  IdVector<Core, Node> nodes_;
  BitMatrix<Node, Terminal> sets_;
};

}  // namespace anoa
