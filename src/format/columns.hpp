// Finds the declarations, and the rules of one line, that their author has lined up in columns.
#pragma once

#include "format/pieces.hpp"

namespace anoa {

/// For each piece, whether it is in a paragraph of those where blanks put two pieces on
/// neighbouring lines into one column. A tab is always taken to do that.
std::vector<bool> find_tables(std::span<const Piece> pieces);

}  // namespace anoa
