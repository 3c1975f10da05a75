// From the text of a grammar file to its tokens.
#pragma once

#include <string>
#include <vector>

#include "syntax/notation.hpp"
#include "syntax/token.hpp"

namespace anoa {

/// `#line 12 "file"`: the line at `offset` has that number, and that file unless none is named.
struct LineDirective {
  std::uint32_t offset;
  std::optional<std::string> file;
  std::uint32_t number;
};

struct Tokens {
  std::vector<Token> tokens;          // The last is `end`.
  std::vector<Trivia> trivia;         // All other bytes.
  std::vector<std::uint32_t> sigils;  // The offsets of `$` and `@` in code, in increasing order.
  std::vector<LineDirective> line_directives;
  bool is_cut_short = false;  // Something that is never closed took the rest of the file.
};

enum class Extent : std::uint8_t { declarations, whole_file };

/// Text that is no token is reported, and becomes trivia.
Tokens scan(const SourceFile& source, const Notation& notation, Diagnostics& diagnostics,
            Extent extent = Extent::whole_file);

/// Whether `c` can stand in an identifier after its first character.
bool continues_identifier(char c);

}  // namespace anoa
