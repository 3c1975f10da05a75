// The parts of a grammar that no sentence uses, and the symbols that derive themselves.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"

namespace anoa {

struct Usefulness {
  IdVector<Symbol, bool> productive;  // Derives some string of terminals.
  IdVector<Symbol, bool> used;        // Occurs in the derivation of some sentence.
  IdVector<Rule, bool> useful;        // Likewise.
};

Usefulness find_usefulness(const Grammar& grammar);

/// `grammar` with all its terminals, and only its useful nonterminals and rules, in their order.
Grammar without_useless(const Grammar& grammar, const Usefulness& usefulness);

/// For each group of nonterminals that derive themselves, rules that go once around: each derives
/// the left side of the next and otherwise nothing, and the last leads back to the first.
std::vector<std::vector<Rule>> find_cycles(const Grammar& grammar);

}  // namespace anoa
