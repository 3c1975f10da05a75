// JavaScript's comments, strings, template strings and regular expressions.
#pragma once

#include <string>

#include "syntax/code.hpp"

namespace anoa {

CodePiece read_javascript(CodeCursor& cursor, char first);
inline constexpr CodeSyntax kJavaScriptCode("/\"'`$", read_javascript);

/// `text` in double quotes, in ASCII. A byte that is not UTF-8 becomes U+FFFD.
std::string javascript_string(std::string_view text);

}  // namespace anoa
