// Changes to a grammar that keep its language, each with the words that tell a user to make it.
// They give nothing where they do not apply, or would be too large to suggest.
#pragma once

#include <optional>
#include <set>

#include "grammar/grammar.hpp"

namespace anoa {

struct Edit {
  GrammarDefinition definition;
  IdVector<Rule, Rule> origins;  // For each new rule, the original that it comes from.
  std::string description;       // One or more whole lines.
  bool adds_precedence = false;
};

Edit unedited(const Grammar& grammar);

/// Makes the operators that have no precedence left-associative, above the others.
std::optional<Edit> declare_operators(const Grammar& grammar, const std::set<Rule>& rules,
                                      const std::set<Terminal>& terminals);

/// Puts `rules` below `terminals`, as for the dangling else.
std::optional<Edit> prefer_shift(const Grammar& grammar, const std::set<Rule>& rules,
                                 const std::set<Terminal>& terminals);

/// Moves the mid-rule actions among `rules` right by `distance` symbols, or into the final action.
std::optional<Edit> move_midrule_actions(const Grammar& grammar, const std::set<Rule>& rules,
                                         std::size_t distance);

/// Writes out `rules` wherever their left sides are used, so that the parser need not
/// choose whether to reduce by them.
std::optional<Edit> inline_rules(const Grammar& grammar, const std::set<Rule>& rules);

}  // namespace anoa
