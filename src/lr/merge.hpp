// Undoes the splits that IELR(1) did not need.
//
// Its third phase decides on each transition before it knows all the lookaheads, never takes a
// split back, and also heeds paths through shifts that precedence removes. So it can leave states
// that could be one. This merges them greedily, until no two are left that could.
#pragma once

#include <optional>

#include "lr/build.hpp"

namespace anoa {

/// Nothing if no states can merge. States that only removed shifts lead to are left as they are.
std::optional<Analysis> merge_states(const Grammar& grammar, const Analysis& split,
                                     const ReadSets& reads, Demand demand,
                                     const TableOptions& options);

}  // namespace anoa
