#include "lr/reads.hpp"

#include "base/digraph.hpp"

namespace anoa {

ReadSets::ReadSets(const Grammar& grammar, const Automaton& automaton)
    : nodes_(automaton.parts().kernels.size()) {
  IdVector<Node, State> states;
  for (const State state : automaton.states()) {
    Node& node = nodes_[automaton.core(state)];
    if (!node && grammar.is_nonterminal(automaton.accessing_symbol(state))) {
      node = states.push_back(state);
    }
  }
  sets_ = BitMatrix<Node, Terminal>(states.size(), grammar.terminal_count());
  Jagged<Node, Node> reads;
  for (const Node node : states.ids()) {
    const BitRef<Terminal> direct = sets_[node];
    automaton.for_each_shift(states[node], [&](Shift shift) { direct.insert(shift.terminal); });
    for (const Goto id : automaton.gotos(states[node])) {
      const auto [nonterminal, target] = automaton.edge(id);
      if (grammar.nullable(grammar.symbol(nonterminal))) {
        reads.append(nodes_[automaton.core(target)]);
      }
    }
    reads.finish_row();
  }
  close_over(reads, sets_);
}

}  // namespace anoa
