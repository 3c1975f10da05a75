#include "run/trial_stack.hpp"

namespace anoa {

PackedAction Stepper::step(TrialStack& stack, Terminal token) {
  constexpr std::size_t kEndless = 30'000;
  for (std::size_t in_a_row = 0; in_a_row < kEndless + packed_.slot_count; ++in_a_row) {
    const StateCode state = stack.top();
    ++steps;
    if (!token && state >= packed_.slot_count) return state;
    const PackedAction action = packed_.action(state, token ? token : kEndOfInput);
    if (action < packed_.code_count + packed_.first_reducing_slot) return action;
    const Rule rule = packed_.slot_rules[action - packed_.code_count];
    const std::size_t from_above = std::min(grammar_.length(rule), stack.above.size());
    stack.above.resize(stack.above.size() - from_above);
    stack.real = stack.real.first(stack.real.size() - (grammar_.length(rule) - from_above));
    if (from_above < grammar_.length(rule)) in_a_row = 0;
    stack.above.push_back(packed_.goto_target(stack.top(), grammar_.lhs(rule)));
  }
  return packed_.error_action();
}

}  // namespace anoa
