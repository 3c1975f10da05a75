// Phase 3 of IELR(1): splits LALR states until no merge changes how a conflict is resolved.
#pragma once

#include "lr/annotations.hpp"
#include "lr/budget.hpp"

namespace anoa {

/// The LALR states keep their numbers, and new isocores follow them.
StateCopies split_states(const LalrAnalysis& lalr, const Annotations& annotations,
                         const Budget& budget = {});

}  // namespace anoa
