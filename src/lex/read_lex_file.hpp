// From the text of a `.l` file to what it says.
#pragma once

#include "lex/lex_file.hpp"
#include "syntax/code.hpp"

namespace anoa {

/// The file's `%option`s change `settings`. Its `#line` directives renumber `source`. The result is
/// whole only if `diagnostics` has no errors.
LexFile read_lex_file(SourceFile& source, LexSettings settings, const CodeSyntax& code_syntax,
                      Diagnostics& diagnostics);

}  // namespace anoa
