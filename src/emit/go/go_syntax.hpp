// Go's comments, literals and names.
#pragma once

#include <string>

#include "syntax/code.hpp"

namespace anoa {

/// goyacc numbers named tokens from the start of Unicode's private use area.
inline constexpr std::int32_t kFirstPrivateCode = 0xE000;

CodePiece read_go(CodeCursor& cursor, char first);
inline constexpr CodeSyntax kGoCode("/\"'`", read_go);

/// Letters of any script and `_`, with digits after the first. Keywords count too.
bool is_go_identifier(std::string_view text);

/// The bytes of a Go string, in which `\u00e9` is two bytes. Nothing if an escape is bad.
std::optional<std::string> decode_go_string(std::string_view quoted);
inline bool is_go_string(std::string_view quoted) { return decode_go_string(quoted).has_value(); }

}  // namespace anoa
