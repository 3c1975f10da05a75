// The lowered rules with their symbols looked up, and the checks that need only one rule at a time.
#pragma once

#include <vector>

#include "front/symbols.hpp"

namespace anoa {

/// A symbol in a rule.
struct Occurrence {
  SymbolKey symbol;
  Span span;
  std::string_view spelling;  // Empty for a mid-rule action.
  std::string_view name;      // Given in brackets; it hides the spelling.
  bool value_used = false;
};

struct RuleDraft {
  const LoweredRule* lowered = nullptr;
  Occurrence lhs;
  std::vector<Occurrence> rhs;
  SymbolKey precedence_of;
  RuleInfo info;
  bool marked_empty = false;
};

using RuleDrafts = IdVector<LoweredId, RuleDraft>;

class RuleCollector {
 public:
  RuleCollector(const LoweredGrammar& grammar, SymbolTable& symbols, Diagnostics& diagnostics)
      : grammar_(grammar),
        symbols_(symbols),
        diagnostics_(diagnostics),
        rules_(grammar.rules.size()),
        instances_(grammar.instances.size()) {}

  /// Takes in a written rule and its mid-rule actions.
  void add(LoweredId id);
  RuleDrafts& rules() { return rules_; }
  /// The nonterminal of an instance, made if it is new.
  SymbolKey symbol_of(InstanceId id);

 private:
  RuleDraft& start(LoweredId id);
  Occurrence add_midrule(LoweredId id);
  void modify(RuleDraft& rule, const Declaration& modifier);

  const LoweredGrammar& grammar_;
  SymbolTable& symbols_;
  Diagnostics& diagnostics_;
  RuleDrafts rules_;
  IdVector<InstanceId, SymbolKey> instances_;
  Occurrence last_lhs_;
  std::size_t midrule_count_ = 0;
};

/// Warns of values that actions neglect, of default actions that mix types, and of empty rules
/// that are not marked. References are resolved and destructors assigned before this.
void check_rules(const RuleDrafts& rules, const SymbolTable& symbols, const Settings& settings,
                 Diagnostics& diagnostics);

}  // namespace anoa
