// Where goyacc divides a grammar file into tokens differently from Bison. These are the functions
// of its `Notation`.
#pragma once

#include "syntax/code.hpp"

namespace anoa::goyacc {

/// `$`, and all that is not ASCII.
constexpr bool is_extra_letter(char c) { return c == '$' || static_cast<unsigned char>(c) >= 0x80; }

/// `text` starts with `<`. The length up to and including the first `>` of the line, if any.
std::optional<std::size_t> tag_length(std::string_view text);

/// The code point that `quoted` stands for, also if escapes spell its bytes: "\xc3\xa9".
std::optional<std::int32_t> decode_character(std::string_view quoted);

/// `%{` ends at the first `%}`, even if that ends a `//` comment. A `%}` in a string or in the
/// middle of a comment is the user's text.
bool ends_prologue_in_comment(CodeCursor& cursor);

/// An action may be `= statement;`, or end with its first block: `= if a { b() }`.
bool scan_bare_action(CodeCursor& cursor);

}  // namespace anoa::goyacc
