// Undoes the splits that IELR(1) did not need.
//
// IELR's phase 3 decides on each transition before it knows all the lookaheads, never takes a
// split back, and also heeds paths through shifts that precedence removes. So it can leave states
// that could be one. This pass merges them greedily, until no pair can be merged.
#pragma once

#include <optional>

#include "lr/build.hpp"

namespace anoa {

/// Gives nothing if no states can merge. States that only removed shifts lead to stay unmerged.
std::optional<Analysis> merge_states(const Grammar& grammar, const Analysis& split,
                                     const ReadSets& reads, Demand demand,
                                     const TableOptions& options);

}  // namespace anoa
