#include "lower/lowered.hpp"

#include <algorithm>

namespace anoa {
namespace {

using Modifier = LoweredRule::Modifier;

std::vector<Modifier> place_modifiers(const Alternative& alternative) {
  std::vector<Modifier> modifiers;
  for (const Declaration& modifier : alternative.modifiers) {
    const auto next =
        std::ranges::lower_bound(alternative.elements, modifier.span.begin, {},
                                 [](const Element& element) { return element.token.span.begin; });
    modifiers.push_back({&modifier, static_cast<std::size_t>(next - alternative.elements.begin())});
  }
  return modifiers;
}

/// The action becomes the one rule of a new nonterminal. As in Bison, a `%expect` that stands
/// before the next element is that rule's.
LoweredRule lift_action(const Element& element, LoweredRule& holder) {
  LoweredRule lifted{.origin = {Origin::Kind::midrule_action, holder.span},
                     .span = element.token.span,
                     .lhs_name = element.name,
                     .action = element.token,
                     .type = element.tag,
                     .depth = static_cast<std::uint32_t>(holder.rhs.size()),
                     .is_damaged = holder.is_damaged};
  std::erase_if(holder.modifiers, [&](Modifier modifier) {
    const Directive directive = modifier.declaration->directive;
    const bool moves = modifier.position <= holder.rhs.size() + 1 &&
                       (directive == Directive::expect || directive == Directive::expect_rr);
    if (moves) lifted.modifiers.push_back({modifier.declaration, 0});
    return moves;
  });
  return lifted;
}

void add_alternative(const RuleGroup& group, const Alternative& alternative,
                     LoweredGrammar& grammar) {
  LoweredRule rule{.origin = {Origin::Kind::written, alternative.span},
                   .span = alternative.span,
                   .lhs = group.lhs,
                   .lhs_name = group.name,
                   .modifiers = place_modifiers(alternative),
                   .is_damaged = alternative.is_damaged};
  rule.rhs.reserve(alternative.elements.size());
  for (const Element& element : alternative.elements) {
    if (element.token.is_symbol()) {
      rule.rhs.push_back({element.token, element.name});
    } else if (&element != &alternative.elements.back()) {
      const LoweredId midrule = grammar.rules.push_back(lift_action(element, rule));
      rule.rhs.push_back({element.token, element.name, midrule});
    } else {
      rule.action = element.token;
      rule.type = element.tag;
    }
  }
  rule.depth = static_cast<std::uint32_t>(rule.rhs.size());
  rule.holder = LoweredId(grammar.rules.size());
  for (const LoweredRule::Operand& operand : rule.rhs) {
    if (operand.midrule) grammar.rules[operand.midrule].holder = rule.holder;
  }
  grammar.items.emplace_back(grammar.rules.push_back(std::move(rule)));
}

}  // namespace

LoweredGrammar lower(const SyntaxTree& tree) {
  LoweredGrammar grammar;
  grammar.rules.reserve(std::ranges::count_if(tree.tokens, [](const Token& token) {
    return token.kind == Token::Kind::bar || token.kind == Token::Kind::colon;
  }));
  for (const Statement& statement : tree.statements) {
    if (const auto* group = std::get_if<RuleGroup>(&statement.content)) {
      for (const Alternative& alternative : group->alternatives) {
        add_alternative(*group, alternative, grammar);
      }
    } else if (const auto* declaration = std::get_if<Declaration>(&statement.content)) {
      grammar.items.emplace_back(declaration);
    } else if (const auto* prologue = std::get_if<Prologue>(&statement.content)) {
      grammar.items.emplace_back(prologue);
    } else if (const auto* epilogue = std::get_if<Epilogue>(&statement.content)) {
      grammar.items.emplace_back(epilogue);
    }
  }
  return grammar;
}

}  // namespace anoa
