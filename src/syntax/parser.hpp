// From the text of a grammar file to its tree.
#pragma once

#include <string_view>

#include "source/diagnostics.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// Reads the language of Bison 3.8 and POSIX yacc. After an error it goes on from the next
/// directive or rule. `language`, unless empty, overrides `%language` in how code is skipped.
SyntaxTree parse_grammar(SourceFile& source, std::string_view language, Diagnostics& diagnostics);

}  // namespace anoa
