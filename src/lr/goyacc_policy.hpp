// How goyacc settles a cell in which a shift meets several reductions.
//
// Bison takes the reductions in the order of their rules, and one that has no precedence stays in
// the cell. goyacc takes them in the order of the state's items, kernel first, and forgets each one
// that does not beat the shift. A later reduction can also replace the error of `%nonassoc`.
#pragma once

#include "lr/contests.hpp"

namespace anoa {

/// Replaces the contests in which goyacc's parser would take another action.
void settle_as_goyacc(const Grammar& grammar, const Automaton& automaton, Contests& contests);

}  // namespace anoa
