// Formats a grammar file.
#pragma once

#include "format/style.hpp"
#include "syntax/notation.hpp"

namespace anoa {

/// The bytes of the file, with its own line ends and byte order mark. Formatting them again changes
/// nothing. If the file has syntax errors, they go to `diagnostics`, and there is no result.
std::optional<std::string> format_grammar(SourceFile& source, const Notation& notation,
                                          const StyleChoices& choices, Diagnostics& diagnostics);

}  // namespace anoa
