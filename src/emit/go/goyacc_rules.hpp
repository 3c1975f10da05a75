// Where goyacc and Bison give different meanings to the same declarations and rules.
#pragma once

#include "lower/lowered.hpp"

namespace anoa::goyacc {

/// Changes a grammar for goyacc so that it means the same by Bison's rules:
///
/// - Declarations that name no symbol go, and so does every `%start` but the last.
/// - A rule keeps only the `%prec` that counts in the end.
/// - A mid-rule action gets the type of its rule's left side.
void adjust(LoweredGrammar& grammar);

}  // namespace anoa::goyacc
