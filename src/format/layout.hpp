// Chooses the white space of a grammar file.
#pragma once

#include "format/style.hpp"

namespace anoa {

/// A new gap for each piece.
std::vector<std::string> lay_out(std::span<const Piece> pieces, const Style& style);

}  // namespace anoa
