// Finds the end of a block of the user's code, knowing only its comments and literals.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "source/diagnostics.hpp"

namespace anoa {

/// `goyacc` is `go`, but where goyacc and Bison read a grammar differently, it follows goyacc.
enum class Dialect : std::uint8_t { c_family, go, goyacc, python };

constexpr bool is_go(Dialect dialect) {
  return dialect == Dialect::go || dialect == Dialect::goyacc;
}

/// The dialect of a language as `%language` names it.
Dialect dialect_of(std::string_view language);

enum class CodeEnd : std::uint8_t { matching_brace, percent_brace };

/// Scans the code that starts at `start`, just past its opening delimiter, and returns the offset
/// just past the closing one, if there is one. Appends to `sigils` the offset of each `$` and `@`
/// outside comments and literals, or in the fields of one of Python's f-strings.
std::optional<std::size_t> scan_code(std::string_view text, std::size_t start, CodeEnd end,
                                     Dialect dialect, std::vector<std::uint32_t>& sigils,
                                     Diagnostics& diagnostics);

/// The words, literals and line ends of `code`, and each other character by itself. Comments and
/// blanks are left out.
std::vector<std::string_view> code_tokens(std::string_view code, Dialect dialect);

/// `text` starts with `<`. The length up to and including the matching `>`, if any.
std::optional<std::size_t> tag_length(std::string_view text);

}  // namespace anoa
