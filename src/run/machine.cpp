#include "run/machine.hpp"

namespace anoa {

std::span<const Action> TableMachine::actions(Node node, Terminal terminal) {
  if (const Contest* contest = table_.contests().find(State(node), terminal)) {
    const std::span<const Action> chosen = chosen_actions(contest->survivors, table_.parsing());
    return chosen.first(chosen[0].is_error() ? 0 : chosen.size());
  }
  action_ = table_.action(State(node), terminal);
  return {&action_, action_ ? 1U : 0U};
}

std::span<const PackedAction> PackedMachine::alternatives(const PackedAction& action) const {
  if (action < packed_.first_split_action()) return {&action, 1};
  return packed_.splits[PackedTable::Split(action - packed_.first_split_action())];
}

std::span<const Action> PackedMachine::actions(Node node, Terminal terminal) {
  const PackedAction cell = packed_.action(node, terminal);
  actions_.clear();
  for (const PackedAction action : alternatives(cell)) {
    if (action < packed_.code_count) {
      actions_.push_back(Action::shift());
    } else if (action >= packed_.code_count + packed_.first_accepting_slot) {
      actions_.push_back(Action::reduce(packed_.slot_rules[action - packed_.code_count]));
    }
  }
  return actions_;
}

Machine::Node PackedMachine::successor(Node node, Symbol symbol) {
  if (!grammar_.is_terminal(symbol)) return packed_.goto_target(node, grammar_.nonterminal(symbol));
  const PackedAction cell = packed_.action(node, grammar_.terminal(symbol));
  return alternatives(cell).front();
}

}  // namespace anoa
