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
        sformat("this empty rule has no action to give {} a value", rule.lhs.spelling));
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
  if (rule.action) {
    check(rule.lhs, rule.info.span, rule.info.is_midrule && holder.rhs[rule.info.depth].value_used,
          0);
  }
  for (std::size_t i = rule.action ? 0 : 1; i < rule.rhs.size(); ++i) {
    const SymbolDraft& symbol = symbols[rule.rhs[i].symbol];
    check(rule.rhs[i], rule.rhs[i].span, symbol.is_midrule && symbol.name.starts_with('@'), i + 1);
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

void RuleCollector::add(const Alternative& alternative) {
  const Draft lhs = symbols_.mention(alternative.lhs);
  if (SymbolDraft& symbol = symbols_[lhs]; !std::exchange(symbol.has_rules, true)) {
    symbols_.classify(lhs, Class::nonterminal, alternative.lhs.span);
    if (symbol.symbol_class == Class::nonterminal) symbol.info.span = alternative.lhs.span;
    symbol.rank = alternative.lhs.span.begin;
  }
  RuleDraft rule{
      .lhs = {lhs, alternative.lhs.span, alternative.lhs.text, alternative.lhs_name.text},
      .info = {.span = alternative.span}};
  rule.rhs.reserve(alternative.elements.size());
  const std::size_t first_midrule = rules_.size();

  auto modifier = alternative.modifiers.begin();
  const auto modify_before = [&](std::uint32_t offset) {
    for (; modifier != alternative.modifiers.end() && modifier->span.begin < offset; ++modifier) {
      modify(rule, *modifier);
    }
  };
  for (const Element& element : alternative.elements) {
    if (element.token.is_symbol()) {
      modify_before(element.token.span.begin);
      const Draft symbol = symbols_.mention(element.token);
      symbols_[symbol].used_in_rules = true;
      rule.rhs.push_back({symbol, element.token.span, element.token.text, element.name.text});
    } else if (&element != &alternative.elements.back()) {
      modify_before((&element + 1)->token.span.begin);
      rule.rhs.push_back(add_midrule(element, rule));
    } else {
      rule.action = element.token;
      if (!element.tag) continue;
      diagnostics_.warn(Warning::other, element.tag.span, "only a mid-rule action can have a type");
    }
  }
  modify_before(UINT32_MAX);

  if (rule.marked_empty && !rule.rhs.empty()) {
    diagnostics_.error(rule.info.span, "this rule says %empty, but is not");
  }
  rule.info.depth = static_cast<std::uint32_t>(rule.rhs.size());
  for (std::size_t i = first_midrule; i < rules_.size(); ++i) {
    rules_[i].to_holder = rules_.size() - i;
  }
  rules_.push_back(std::move(rule));
}

Occurrence RuleCollector::add_midrule(const Element& element, RuleDraft& holder) {
  const Span span = element.token.span;
  const Draft id = symbols_.invent(sformat("$@{}", ++midrule_count_), Class::nonterminal, span);
  symbols_[id].is_midrule = symbols_[id].has_rules = true;
  if (element.tag) symbols_.set_type(id, element.tag);
  const Occurrence occurrence{id, span, "", element.name.text};
  rules_.push_back({.lhs = occurrence,
                    .info = {.span = span,
                             .is_midrule = true,
                             .depth = static_cast<std::uint32_t>(holder.rhs.size()),
                             .expectation = std::exchange(holder.info.expectation, {})},
                    .action = element.token});
  return occurrence;
}

void RuleCollector::modify(RuleDraft& rule, const Declaration& modifier) {
  const Token operand = modifier.operands.empty() ? Token() : modifier.operands[0];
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

void check_rules(std::span<const RuleDraft> rules, const SymbolTable& symbols,
                 const Settings& settings, Diagnostics& diagnostics) {
  // Whoever writes %empty once wants it everywhere.
  if (std::ranges::any_of(rules, &RuleDraft::marked_empty)) {
    diagnostics.suggest(Warning::empty_rule);
  }
  for (const RuleDraft& rule : rules) {
    if (!rule.action) check_default_action(rule, symbols, diagnostics);
    check_values(rule, *(&rule + rule.to_holder), symbols, diagnostics);
    if (!settings.glr_parser) check_glr_modifiers(rule.info, diagnostics);
    if (rule.rhs.empty() && !rule.marked_empty && !rule.info.is_midrule) {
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
