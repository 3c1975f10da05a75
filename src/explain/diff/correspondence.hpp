// Which symbols and rules of one grammar are those of another, even if they are renamed or moved.
#pragma once

#include "grammar/grammar.hpp"

namespace anoa {

/// From the old grammar to the new. What has no partner maps to none.
struct Correspondence {
  IdVector<Symbol, Symbol> symbols;
  IdVector<Rule, Rule> rules;
  bool has_all_rules = false;  // Of both grammars.
};

using TokenPairs = std::vector<std::pair<Terminal, Terminal>>;

/// Tokens of one name are the same, and so are those of `same_tokens`. A token in quotes is its
/// text, and so is never taken for a renamed one.
Correspondence correspond(const Grammar& old_grammar, const Grammar& new_grammar,
                          const TokenPairs& same_tokens = {});

}  // namespace anoa
