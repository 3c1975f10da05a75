// Java's comments, strings, text blocks and characters.
#pragma once

#include <span>
#include <string>

#include "codegen/output.hpp"
#include "syntax/code.hpp"

namespace anoa {

CodePiece read_java(CodeCursor& cursor, char first);
inline constexpr CodeSyntax kJavaCode("/\"'", read_java);

/// `text` in double quotes, in ASCII. A byte that is not UTF-8 becomes U+FFFD.
std::string java_string(std::string_view text);

/// The arguments of `yyunpack`: strings of numbers, each under the limit of 64 KB on a constant.
void write_java_numbers(Output& out, std::span<const std::uint32_t> numbers);

}  // namespace anoa
