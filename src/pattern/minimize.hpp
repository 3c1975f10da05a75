// The smallest DFA that behaves as a given one (Hopcroft, "An n log n algorithm for minimizing
// states in a finite automaton", 1971).
#pragma once

#include "pattern/dfa.hpp"

namespace anoa {

/// Each outcome is first cut off after the first goal that is not in `can_decline`, since the
/// later ones can never be taken. The result's states are
/// numbered breadth first, except that the final ones come last.
Dfa minimize(const Dfa& dfa, BitView<Goal> can_decline);

}  // namespace anoa
