// Where direct code must compare its position with the end of a text that has no NUL after it.
// One check in each cycle is enough, if it leaves a margin (Bumbulis and Cowan, "RE2C: a more
// versatile scanner generator", 1993).
#pragma once

#include <set>

#include "pattern/direct_plan.hpp"

namespace anoa {

struct EndChecks {
  std::set<DfaState> states;  // These check before they load a byte, and so does each match.
  /// From a check to the next, the code loads fewer than so many bytes.
  std::size_t margin = 1;
};

EndChecks plan_end_checks(std::span<const DirectState> plan);

}  // namespace anoa
