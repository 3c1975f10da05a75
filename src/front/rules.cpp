#include "front/rules.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

using Class = SymbolDraft::Class;

void check_default_action(const RuleDraft& rule, const SymbolTable& symbols,
                          Diagnostics& diagnostics) {
  const std::string_view type = symbols[rule.lhs.symbol].info.type;
  if (type.empty()) return;
  if (rule.rhs.empty()) {
    diagnostics.warn(
        Warning::other, rule.info.span,
        sformat("this empty rule has no action to give {} a value", symbols[rule.lhs.symbol].name));
  } else if (const std::string_view first = symbols[rule.rhs[0].symbol].info.type; first != type) {
    diagnostics.warn(Warning::other, rule.info.span,
                     sformat("the default action '$$ = $1' assigns <{}> to <{}>", first, type));
  }
}

void check_values(const RuleDraft& rule, const RuleDraft& holder, const SymbolTable& symbols,
                  Diagnostics& diagnostics) {
  const auto check = [&](const Occurrence& occurrence, Span span, bool other_end_uses_it,
                         std::size_t position) {
    const bool leaks = static_cast<bool>(symbols[occurrence.symbol].info.destructor);
    if (occurrence.value_used || !(leaks || other_end_uses_it)) return;
    diagnostics.warn(leaks ? Warning::other : Warning::midrule_values, span,
                     position == 0 ? "$$ is never set" : sformat("${} is never used", position));
  };
  if (rule.lowered->action) {
    check(rule.lhs, rule.info.span,
          rule.info.is_midrule() && holder.rhs[rule.info.depth].value_used, 0);
  }
  for (std::size_t i = rule.lowered->action ? 0 : 1; i < rule.rhs.size(); ++i) {
    const SymbolDraft& symbol = symbols[rule.rhs[i].symbol];
    check(rule.rhs[i], rule.rhs[i].span, symbol.is_midrule_with_value, i + 1);
  }
}

/// Shorthand that keeps no value of a symbol does not destroy it either.
void check_dropped_values(const RuleDraft& rule, const SymbolTable& symbols,
                          Diagnostics& diagnostics) {
  const SymbolDraft& lhs = symbols[rule.lhs.symbol];
  const bool passes_first = !rule.info.action && !lhs.info.type.empty();
  for (std::size_t i = passes_first ? 1 : 0; i < rule.rhs.size(); ++i) {
    const SymbolDraft& symbol = symbols[rule.rhs[i].symbol];
    const bool is_said_elsewhere =
        rule.lowered->recipe.kind == Recipe::Kind::append && i + 1 == rule.rhs.size();
    if (rule.rhs[i].value_used || !symbol.info.destructor || is_said_elsewhere) continue;
    diagnostics.warn(
        Warning::other, rule.rhs[i].span,
        sformat("{} drops the value of {}, which has a %destructor; keep it with a %rule", lhs.name,
                symbol.name));
  }
}

void check_glr_modifiers(const RuleInfo& rule, Diagnostics& diagnostics) {
  const auto check = [&](bool present, std::string_view name) {
    if (present) {
      diagnostics.warn(Warning::other, rule.span, sformat("{} is for GLR parsers only", name));
    }
  };
  check(rule.dprec != 0, "%dprec");
  check(!rule.merger.empty(), "%merge");
  check(rule.expectation.reduce_reduce.has_value(), "%expect-rr");
}

}  // namespace

RuleDraft& RuleCollector::start(LoweredId id) {
  const LoweredRule& lowered = grammar_.rules[id];
  RuleDraft& rule = rules_[id];
  rule.lowered = &lowered;
  rule.info = {.span = lowered.span, .origin = lowered.origin, .depth = lowered.depth};
  return rule;
}

void RuleCollector::add(LoweredId id) {
  RuleDraft& rule = start(id);
  const LoweredRule& lowered = *rule.lowered;
  if (lowered.instance) {
    last_lhs_ = {symbol_of(lowered.instance), lowered.span, lowered.lhs.text,
                 lowered.lhs_name.text};
  } else if (last_lhs_.span != lowered.lhs.span) {
    // The alternatives of one left side share its one mention.
    last_lhs_ = {symbols_.define_by_rule(lowered.lhs), lowered.lhs.span, lowered.lhs.text,
                 lowered.lhs_name.text};
  }
  rule.lhs = last_lhs_;
  rule.rhs.reserve(lowered.rhs.size());
  rule.info.uses.reserve(lowered.rhs.size());

  // Symbols are numbered in the order of their mention, and `%prec` mentions one too.
  auto modifier = lowered.modifiers.begin();
  const auto modify_through = [&](std::size_t position) {
    for (; modifier != lowered.modifiers.end() && modifier->position <= position; ++modifier) {
      modify(rule, *modifier->declaration);
    }
  };
  for (const auto& [token, name, midrule, instance, spelling] : lowered.rhs) {
    modify_through(rule.rhs.size());
    rule.info.uses.push_back(token.span);
    if (midrule) {
      rule.rhs.push_back(add_midrule(midrule));
      continue;
    }
    const SymbolKey symbol = instance ? symbol_of(instance) : symbols_.mention(token);
    symbols_[symbol].used_in_rules = true;
    rule.rhs.push_back({symbol, token.span, spelling, name.text});
  }
  if (lowered.type) {
    diagnostics_.warn(Warning::other, lowered.type.span, "only a mid-rule action can have a type");
  }
  modify_through(SIZE_MAX);
  if (rule.marked_empty && !rule.rhs.empty()) {
    diagnostics_.error(rule.info.span, "this rule says %empty, but is not");
  }
}

SymbolKey RuleCollector::symbol_of(InstanceId id) {
  if (instances_[id]) return instances_[id];
  const Instance& instance = grammar_.instances[id];
  instances_[id] = symbols_.invent(instance.name, Class::nonterminal, instance.span);
  SymbolDraft& symbol = symbols_[instances_[id]];
  symbol.has_rules = true;
  symbol.is_container = instance.value != Instance::Value::same;
  symbol.info.is_shorthand = true;
  symbol.info.is_list = instance.value == Instance::Value::list;
  symbol.info.is_transparent = !symbol.info.is_list && instance.inlining != Inlining::never;
  symbol.info.inlining = instance.inlining;
  return instances_[id];
}

Occurrence RuleCollector::add_midrule(LoweredId id) {
  RuleDraft& rule = start(id);
  const LoweredRule& lowered = *rule.lowered;
  const SymbolKey symbol =
      symbols_.invent(sformat("$@{}", ++midrule_count_), Class::nonterminal, lowered.span);
  symbols_[symbol].midrule_number = midrule_count_;
  symbols_[symbol].has_rules = true;
  if (lowered.type) symbols_.set_type(symbol, lowered.type);
  for (const LoweredRule::Modifier modifier : lowered.modifiers)
    modify(rule, *modifier.declaration);
  return rule.lhs = {symbol, lowered.span, "", lowered.lhs_name.text};
}

void RuleCollector::modify(RuleDraft& rule, const Declaration& modifier) {
  Token operand = modifier.operands.empty() ? Token() : modifier.operands[0];
  for (const auto& [parameter, argument] : rule.lowered->bindings) {
    if (modifier.directive != Directive::prec || parameter != modifier.operands[0].text ||
        argument.instance)
      continue;
    operand = argument.token;
  }
  const auto once = [&](bool given) {
    if (!given) return;
    diagnostics_.error(modifier.span,
                       sformat("a rule can have only one {}", modifier.keyword.text));
  };
  const Given<std::size_t> count{static_cast<std::size_t>(operand.value), modifier.span};
  switch (modifier.directive) {
    case Directive::empty: return once(std::exchange(rule.marked_empty, true));
    case Directive::merge: return once(!std::exchange(rule.info.merger, operand.text).empty());
    case Directive::dprec:
      if (operand.value == 0) diagnostics_.error(operand.span, "%dprec needs a positive number");
      return once(std::exchange(rule.info.dprec, operand.value) != 0);
    case Directive::expect: rule.info.expectation.shift_reduce = count; return;
    case Directive::expect_rr: rule.info.expectation.reduce_reduce = count; return;
    default:
      once(static_cast<bool>(std::exchange(rule.precedence_of, symbols_.mention(operand))));
      symbols_.classify(rule.precedence_of, Class::terminal, operand.span);
      rule.info.has_prec = true;
  }
}

void check_rules(const RuleDrafts& rules, const SymbolTable& symbols, const Settings& settings,
                 Diagnostics& diagnostics) {
  // Whoever writes %empty once wants it everywhere.
  if (std::ranges::any_of(rules, &RuleDraft::marked_empty)) {
    diagnostics.suggest(Warning::empty_rule);
  }
  for (const RuleDraft& rule : rules) {
    if (!rule.lowered->action && !rule.info.action)
      check_default_action(rule, symbols, diagnostics);
    if (rule.lowered->recipe.kind != Recipe::Kind::none ||
        rule.info.origin.kind == Origin::Kind::library) {
      check_dropped_values(rule, symbols, diagnostics);
      if (rule.info.origin.kind == Origin::Kind::library) continue;
    } else {
      check_values(rule, rules[rule.lowered->holder], symbols, diagnostics);
    }
    if (!settings.glr_parser) check_glr_modifiers(rule.info, diagnostics);
    if (rule.rhs.empty() && !rule.marked_empty && !rule.info.is_midrule()) {
      const Span start{rule.info.span.begin, rule.info.span.begin};
      diagnostics.warn(Warning::empty_rule, rule.info.span, "this rule is empty and lacks %empty")
          .fix(start, " %empty ");
    }
    if (!rule.precedence_of) continue;
    const SymbolDraft& lender = symbols[rule.precedence_of];
    if (!lender.declaration && lender.precedence.level == 0 && !lender.info.built_in &&
        !lender.info.identifier.empty()) {
      diagnostics.warn(Warning::other, rule.info.span,
                       sformat("%prec names {}, which is not declared", lender.name));
    }
  }
}

}  // namespace anoa
