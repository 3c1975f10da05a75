// Guesses, from the grammar alone, which nonterminals a parser reduces to most often.
#pragma once

#include "pack/packed_table.hpp"

namespace anoa {

/// A weight for each nonterminal. Only their ratios mean something.
IdVector<Nonterminal, double> estimate_traffic(const Grammar& grammar, const PackedTable& packed);

}  // namespace anoa
