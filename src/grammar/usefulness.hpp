// The parts of a grammar that no sentence uses, and the symbols that derive themselves.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"

namespace anoa {

struct Usefulness {
  IdVector<Symbol, bool> productive;  // Derives some string of terminals.
  IdVector<Symbol, bool> used;        // Occurs in the derivation of some sentence.
  IdVector<Rule, bool> useful;        // Occurs in the derivation of some sentence.
};

Usefulness find_usefulness(const Grammar& grammar);

/// `grammar` with all its terminals, and only its useful nonterminals and rules, in their order.
Grammar without_useless(const Grammar& grammar, const Usefulness& usefulness);

/// For each group of nonterminals that derive themselves, the rules of one cycle, such as `a: b`
/// and `b: a`. Each rule derives just the next one's left side, and the last derives the first's.
std::vector<std::vector<Rule>> find_cycles(const Grammar& grammar);

}  // namespace anoa
