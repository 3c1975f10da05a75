// Writes nonterminals out in the rules that use them: `a: b? c` becomes `a: c | b c`.
#pragma once

#include "front/spec.hpp"

namespace anoa {

/// How many rules `%inline` may add to a grammar.
inline constexpr std::size_t kMostInlinedRules = 100'000;

/// A symbol on the right side of a rule.
struct SymbolUse {
  Rule rule;
  std::size_t position;

  auto operator<=>(const SymbolUse&) const = default;
};

/// Writes out each use of an inline rule. Reports those that use themselves.
void write_out_inline_rules(Spec& spec, Diagnostics& diagnostics);

/// Writes out `uses`, which are in order, and at most one of each rule. Gives back those that
/// cannot be written out, and if there are any, changes nothing.
std::vector<SymbolUse> write_out(Spec& spec, std::span<const SymbolUse> uses);

/// The last use in `rule` of shorthand that would lend the rule its precedence if it were written
/// out. Until it is, the rule has none, so that no conflict is settled by the wrong token.
std::optional<std::size_t> pending_lender(const Spec& spec, Rule rule);

}  // namespace anoa
