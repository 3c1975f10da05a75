// The tokens that a reader of a syntax error most needs to see.
#pragma once

#include "grammar/grammar.hpp"

namespace anoa {

/// Whether each terminal closes or separates phrases, as `)`, `then` and `,` do. An operator, which
/// only makes a phrase longer, does not.
IdVector<Terminal, bool> closing_tokens(const Grammar& grammar);

}  // namespace anoa
