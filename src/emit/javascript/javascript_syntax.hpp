// JavaScript's comments, strings, template strings and regular expressions.
#pragma once

#include "syntax/code.hpp"

namespace anoa {

CodePiece read_javascript(CodeCursor& cursor, char first);
inline constexpr CodeSyntax kJavaScriptCode("/\"'`$", read_javascript);

}  // namespace anoa
