// The comments and literals of C and C++, and their digraphs for braces.
#pragma once

#include "syntax/code.hpp"

namespace anoa {

CodePiece read_c(CodeCursor& cursor, char first);
inline constexpr CodeSyntax kCCode("/\"'<%", read_c, /*splices=*/true);

}  // namespace anoa
