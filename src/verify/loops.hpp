// Finds where a parser would reduce for ever without reading on.
#pragma once

#include "verify/shape.hpp"

namespace anoa {

struct Loop {
  State state;  // It comes to the top of the stack again and again.
  Terminal terminal;
  Rule rule;  // The rule that the state reduces by.
};

/// At most one for each rule. Cells with several actions are left to the GLR parser, which detects
/// cycles itself.
std::vector<Loop> find_loops(const Grammar& grammar, const PackedTable& packed, const Shape& shape);

}  // namespace anoa
