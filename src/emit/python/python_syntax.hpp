// Python's comments and strings. A reference may stand in a field of an f-string.
#pragma once

#include "syntax/code.hpp"

namespace anoa {

CodePiece read_python(CodeCursor& cursor, char first);
inline constexpr CodeSyntax kPythonCode("#\"'", read_python);

}  // namespace anoa
