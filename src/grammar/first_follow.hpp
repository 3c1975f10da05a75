// FIRST and FOLLOW sets.
#pragma once

#include "grammar/grammar.hpp"

namespace anoa {

using NonterminalSets = BitMatrix<Nonterminal, Terminal>;

/// The terminals that can begin each nonterminal.
NonterminalSets first_sets(const Grammar& grammar);

/// The terminals that can come right after each nonterminal.
NonterminalSets follow_sets(const Grammar& grammar, const NonterminalSets& first);

/// Adds the terminals that can begin `symbols` to `set`.
void add_first(const Grammar& grammar, const NonterminalSets& first,
               std::span<const Symbol> symbols, BitRef<Terminal> set);

}  // namespace anoa
