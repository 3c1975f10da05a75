// From the text of a grammar file to its tree.
#pragma once

#include <optional>

#include "source/diagnostics.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// Reads the language of Bison 3.8 and POSIX yacc. After an error it goes on from the next
/// directive or rule. `dialect`, if given, overrides `%language`.
SyntaxTree parse_grammar(SourceFile& source, std::optional<Dialect> dialect,
                         Diagnostics& diagnostics);

}  // namespace anoa
