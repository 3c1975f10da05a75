// The LR(0) automaton.
#pragma once

#include "lr/automaton.hpp"
#include "lr/budget.hpp"

namespace anoa {

/// States are numbered breadth first, the successors of each in the order of their symbols.
Automaton build_lr0(const Grammar& grammar, const Budget& budget = {});

}  // namespace anoa
