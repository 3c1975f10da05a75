// Writes one alternative of a nonterminal into a rule that uses it. The alternative's action then
// makes a `Local`, which the rule's own action reads in place of the nonterminal's value.
#pragma once

#include "front/spec.hpp"

namespace anoa {

/// A rule while the grammar is being rewritten.
struct LooseRule {
  Production production;
  RuleInfo info;
};

class Substitution {
 public:
  /// `symbols` has those of both rules.
  Substitution(const Spec& spec, const IdVector<Symbol, SymbolInfo>& symbols,
               const LooseRule& inner, std::size_t position)
      : spec_(spec), symbols_(symbols), inner_(inner), place_(static_cast<int>(position) + 1) {}

  /// `outer` with the alternative in place of the symbol at that position.
  LooseRule into_rule(LooseRule outer) const;
  /// Whether a mid-rule action, which stands at `index` in the outer rule, looks at the place of
  /// the symbol or below it.
  bool disturbs(const RuleInfo& midrule, std::size_t index) const;
  /// That action as the new rule needs it. None if it reads a value that only the user's action
  /// can make, since that runs once, at the end of the rule.
  std::optional<RuleInfo> into_midrule(RuleInfo midrule, std::size_t index) const;

 private:
  int length() const { return static_cast<int>(inner_.production.rhs.size()); }
  Symbol inner_symbol() const { return spec_.grammar.symbol(inner_.production.lhs); }
  bool has_value(Symbol symbol) const {
    return spec_.values.all_have_values || !symbols_[symbol].type.empty();
  }
  std::optional<Code> default_action(const LooseRule& rule) const;
  std::vector<Local> inner_locals(int first_number) const;
  bool needs_locals(const RuleInfo& outer) const;
  void rewrite(RuleInfo& outer, std::vector<Local> added) const;
  std::size_t locals_before(const RuleInfo& outer) const;
  void redirect(Reference& reference, int local) const;

  const Spec& spec_;
  const IdVector<Symbol, SymbolInfo>& symbols_;
  const LooseRule& inner_;
  int place_;  // As `$n` counts.
};

}  // namespace anoa
