// Reads a directive and its operands.
#pragma once

#include "syntax/token_cursor.hpp"

namespace anoa {

/// `in` is at the directive, which has that `syntax`. Throws `Abandoned`.
Declaration parse_declaration(TokenCursor& in, const DirectiveSyntax& syntax);

}  // namespace anoa
