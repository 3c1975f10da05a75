// From the text of a grammar file to its tree.
#pragma once

#include "syntax/notation.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// Reads the language of Bison 3.8 and POSIX yacc. After an error it goes on from the next
/// directive, rule or alternative. It tells `source` of the `#line` directives in it.
SyntaxTree parse_grammar(SourceFile& source, const Notation& notation, Diagnostics& diagnostics);

}  // namespace anoa
