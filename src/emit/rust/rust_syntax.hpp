// Rust's comments, strings, characters and lifetimes.
#pragma once

#include <string>

#include "syntax/code.hpp"

namespace anoa {

CodePiece read_rust(CodeCursor& cursor, char first);
inline constexpr CodeSyntax kRustCode("/\"'", read_rust);

/// With a `_` behind it if it is a keyword.
std::string rust_name(std::string name);

}  // namespace anoa
