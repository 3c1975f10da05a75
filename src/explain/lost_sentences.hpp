// Whether a parser rejects a sentence because of how it settles some conflicts.
#pragma once

#include "explain/explanation.hpp"

namespace anoa {

/// Sets `lost` of each: it compares the parser with one that tries both ways in the group's cells.
void find_lost_sentences(const Table& table, std::span<Explanation> explanations);

}  // namespace anoa
