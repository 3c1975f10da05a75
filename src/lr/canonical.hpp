// Knuth's canonical LR(1) states, as copies of the LR(0) states.
#pragma once

#include "lr/budget.hpp"
#include "lr/goto_follows.hpp"

namespace anoa {

/// The first copy of each LR(0) state takes its number, and the others follow.
StateCopies canonical_states(const Grammar& grammar, const Automaton& lr0, GotoFollows& follows,
                             const Budget& budget = {});

}  // namespace anoa
