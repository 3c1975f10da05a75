// Recognises files that are no grammar at all, so that they get one message and not hundreds.
#pragma once

#include <optional>

#include "source/diagnostics.hpp"

namespace anoa {

/// Why `text` cannot be a grammar, if its encoding tells.
std::optional<Note> find_wrong_encoding(std::string_view text);

/// For a file that failed to parse: the line that gives it away as input for lex, if any.
std::optional<Note> find_lex_giveaway(const SourceFile& source);

}  // namespace anoa
