// Where goyacc divides a grammar file into tokens differently from Bison.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "source/diagnostics.hpp"
#include "syntax/directive.hpp"

namespace anoa::goyacc {

/// Whether `c` counts as a letter in a name for goyacc alone: `$`, and all that is not ASCII.
constexpr bool is_extra_letter(char c) { return c == '$' || static_cast<unsigned char>(c) >= 0x80; }

/// The name that `text` starts with, which may be empty.
std::string_view name_at(std::string_view text);

/// Like `anoa::find_directive`, with `%struct` for `%union` and `%=` for `%prec`.
const DirectiveSyntax* find_directive(std::string_view name);

/// `text` starts with `<`. The length up to and including the first `>` of the line, if any.
std::optional<std::size_t> tag_length(std::string_view text);

/// The code point that `quoted` stands for, also if escapes spell its bytes: "\xc3\xa9".
std::optional<std::int32_t> decode_character(std::string_view quoted);

/// `%{` ends at the first `%}`, even if that ends a `//` comment. Returns the offset just past it
/// in that case alone, since a `%}` in a string or in the middle of a comment is the user's text.
std::optional<std::size_t> prologue_end_in_comment(std::string_view text, std::size_t start);

/// An action may be `= statement;`, or end with its first block: `= if a { b() }`. `start` is just
/// past the `=`. Otherwise like `scan_code`.
std::optional<std::size_t> scan_bare_action(std::string_view text, std::size_t start,
                                            std::vector<std::uint32_t>& sigils,
                                            Diagnostics& diagnostics);

}  // namespace anoa::goyacc
