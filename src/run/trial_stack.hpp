// A stack on which tokens are tried, without a change to the parser's own. Each language's skeleton
// has its twin, and counts steps as it does.
#pragma once

#include "pack/packed_table.hpp"

namespace anoa {

struct TrialStack {
  std::span<const StateCode> real;  // What is left of the parser's stack.
  std::vector<StateCode> above = {};

  StateCode top() const { return above.empty() ? real.back() : above.back(); }
};

class Stepper {
 public:
  Stepper(const Grammar& grammar, const PackedTable& packed) : grammar_(grammar), packed_(packed) {}

  /// Makes the reductions that `token` calls for, and returns the action that follows them. With no
  /// token it stops at a state that needs one, and returns that.
  PackedAction step(TrialStack& stack, Terminal token);
  bool shifts(TrialStack stack, Terminal token) { return step(stack, token) < packed_.code_count; }

  const Grammar& grammar() const { return grammar_; }
  const PackedTable& packed() const { return packed_; }

  std::int64_t steps = 0;  // One for each action that is looked up.

 private:
  const Grammar& grammar_;
  const PackedTable& packed_;
};

}  // namespace anoa
