// From the alternatives of a grammar file to rules, with a rule for each mid-rule action.
#pragma once

#include <vector>

#include "front/symbols.hpp"

namespace anoa {

/// A symbol in a rule.
struct Occurrence {
  Draft symbol;
  Span span;
  std::string_view spelling;  // Empty for a mid-rule action.
  std::string_view name;      // Given in brackets; it hides the spelling.
  bool value_used = false;
};

struct RuleDraft {
  Occurrence lhs;
  std::vector<Occurrence> rhs;
  Draft precedence_of;
  RuleInfo info;
  Token action;
  bool marked_empty = false;
  /// For a mid-rule action: how many rules further on the rule that holds it is.
  std::size_t to_holder = 0;
};

class RuleCollector {
 public:
  RuleCollector(SymbolTable& symbols, Diagnostics& diagnostics)
      : symbols_(symbols), diagnostics_(diagnostics) {}

  /// The rules of its mid-rule actions come first.
  void add(const Alternative& alternative);
  std::vector<RuleDraft>& rules() { return rules_; }

 private:
  Occurrence add_midrule(const Element& element, RuleDraft& holder);
  void modify(RuleDraft& rule, const Declaration& modifier);

  SymbolTable& symbols_;
  Diagnostics& diagnostics_;
  std::vector<RuleDraft> rules_;
  std::size_t midrule_count_ = 0;
};

/// Warns of values that actions neglect, of default actions that mix types, and of empty rules
/// that are not marked. References are resolved and destructors assigned before this.
void check_rules(std::span<const RuleDraft> rules, const SymbolTable& symbols,
                 const Settings& settings, Diagnostics& diagnostics);

}  // namespace anoa
