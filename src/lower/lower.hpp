// From a syntax tree to plain rules.
#pragma once

#include "lower/lowered.hpp"
#include "source/diagnostics.hpp"

namespace anoa {

/// Reports calls that name no rule, and expansions that do not end.
LoweredGrammar lower(const SyntaxTree& tree, Diagnostics& diagnostics);

}  // namespace anoa
