// From the text of a grammar file to its tokens.
#pragma once

#include <vector>

#include "source/diagnostics.hpp"
#include "syntax/code.hpp"
#include "syntax/token.hpp"

namespace anoa {

struct Tokens {
  std::vector<Token> tokens;          // The last is `end`.
  std::vector<std::uint32_t> sigils;  // The offsets of `$` and `@` in code, in increasing order.
};

/// Tells `source` of the `#line` directives in it. Text that is no token is reported and skipped.
Tokens scan(SourceFile& source, Dialect dialect, Diagnostics& diagnostics);

/// Whether `c` can stand in an identifier after its first character.
bool continues_identifier(char c);

}  // namespace anoa
