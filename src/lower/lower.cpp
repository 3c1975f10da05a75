#include "lower/lower.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lower/instances.hpp"

// NOLINTBEGIN(misc-no-recursion): `kDeepestCall` bounds the depth.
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

class Lowerer {
 public:
  Lowerer(const SyntaxTree& tree, Diagnostics& diagnostics)
      : tree_(tree), diagnostics_(diagnostics), instantiator_(tree, grammar_, diagnostics) {}

  LoweredGrammar run() && {
    grammar_.rules.reserve(std::ranges::count_if(tree_.tokens, [](const Token& token) {
      return token.kind == Token::Kind::bar || token.kind == Token::Kind::colon;
    }));
    for (const Statement& statement : tree_.statements) {
      if (const auto* group = std::get_if<RuleGroup>(&statement.content)) {
        add_written(*group);
      } else if (const auto* declaration = std::get_if<Declaration>(&statement.content)) {
        if (declaration->directive != Directive::no_stdlib)
          grammar_.items.emplace_back(declaration);
      } else if (const auto* prologue = std::get_if<Prologue>(&statement.content)) {
        grammar_.items.emplace_back(prologue);
      } else if (const auto* epilogue = std::get_if<Epilogue>(&statement.content)) {
        grammar_.items.emplace_back(epilogue);
      }
    }
    // These come after the plain rules, the first of which gives the start symbol.
    for (const Statement& statement : tree_.statements) {
      const auto* definition = std::get_if<RuleDefinition>(&statement.content);
      if (definition == nullptr || !definition->parameters.empty()) continue;
      add_written(definition->group);
      grammar_.items.emplace_back(definition);
    }
    expand_from(0, 1);
    if (!diagnostics_.has_errors()) instantiator_.report_unused_definitions();
    return std::move(grammar_);
  }

 private:
  void add_written(const RuleGroup& group) {
    for (const Alternative& alternative : group.alternatives) {
      add(flatten(alternative, {.lhs = group.lhs, .lhs_name = group.name}, {}));
    }
  }

  /// `rule` has its left side, and gets the rest from `alternative`.
  LoweredRule flatten(const Alternative& alternative, LoweredRule rule,
                      const ParameterValues& bindings) {
    rule.origin = {rule.instance ? Origin::Kind::shorthand : Origin::Kind::written,
                   alternative.span};
    rule.span = alternative.span;
    rule.modifiers = place_modifiers(alternative);
    rule.is_damaged = alternative.is_damaged;
    rule.rhs.reserve(alternative.elements.size());
    for (const Element& element : alternative.elements) {
      if (element.shorthand || element.token.is_symbol()) {
        rule.rhs.push_back(instantiator_.resolve(element, bindings));
      } else if (&element != &alternative.elements.back()) {
        const LoweredId midrule = grammar_.rules.push_back(lift_action(element, rule));
        rule.rhs.push_back({element.token, element.name, midrule});
      } else {
        rule.action = element.token;
        rule.type = element.tag;
      }
    }
    return rule;
  }

  void add(LoweredRule rule) {
    rule.depth = static_cast<std::uint32_t>(rule.rhs.size());
    rule.holder = LoweredId(grammar_.rules.size());
    for (const Operand& operand : rule.rhs) {
      if (operand.midrule) grammar_.rules[operand.midrule].holder = rule.holder;
    }
    grammar_.items.emplace_back(grammar_.rules.push_back(std::move(rule)));
  }

  /// Gives rules to the instances from `first` on. It goes depth first, and so soon finds a chain
  /// of calls that does not end.
  void expand_from(std::size_t first, std::size_t depth) {
    const std::size_t end = grammar_.instances.size();
    for (std::size_t i = first; i < end && !has_given_up_; ++i) {
      const InstanceId id(i);
      if (depth == 1) outermost_call_ = grammar_.instances[id].span;
      if (depth > kDeepestCall || end > kMostInstances) return give_up(id, depth > kDeepestCall);
      const std::size_t known = grammar_.instances.size();
      expand(id);
      expand_from(known, depth + 1);
    }
  }

  void give_up(InstanceId id, bool is_too_deep) {
    has_given_up_ = true;
    const Span span = grammar_.instances[id].span;
    Diagnostic& error = diagnostics_.error(
        span,
        is_too_deep
            ? sformat("expanding this call does not end: its arguments still grow after {} calls",
                      kDeepestCall)
            : sformat("the shorthand makes more than {} nonterminals", kMostInstances));
    if (span != outermost_call_) error.note(outermost_call_, "the expansion starts here");
  }

  void expand(InstanceId id) {
    // These are copies, since expanding adds to the tables that they come from.
    const Instantiator::Source source = instantiator_.source(id);
    const ParameterValues bindings = grammar_.instances[id].bindings;
    if (source.library != nullptr) return expand_library_rule(id, source);
    if (source.definition != nullptr) {
      const RuleGroup& group = source.definition->group;
      for (const Alternative& alternative : group.alternatives) {
        LoweredRule rule = flatten(
            alternative, {.lhs = group.lhs, .lhs_name = group.name, .instance = id}, bindings);
        rule.bindings = bindings;
        add(std::move(rule));
      }
    }
    if (source.group == nullptr) return;
    for (const Alternative& alternative : source.group->alternatives) {
      LoweredRule rule = flatten(alternative, {.instance = id, .bindings = bindings}, bindings);
      if (!rule.action && !rule.rhs.empty()) {
        rule.recipe = {Recipe::Kind::pass, static_cast<std::uint32_t>(principal_of(rule.rhs) + 1)};
      }
      add(std::move(rule));
    }
  }

  void expand_library_rule(InstanceId id, const Instantiator::Source& source) {
    const Span span = grammar_.instances[id].span;
    for (const auto& [symbols, recipe] : source.library->alternatives) {
      LoweredRule rule{
          .origin = {Origin::Kind::library, span}, .span = span, .instance = id, .recipe = recipe};
      for (const char symbol : symbols) {
        if (symbol == 'S') {
          rule.rhs.push_back({.token = {.span = span}, .instance = id});
        } else if (symbol == 'H') {
          rule.rhs.push_back(instantiator_.helper(*find_library_rule(source.library->helper), id));
        } else {
          rule.rhs.push_back(source.arguments[symbol - '0']);
        }
      }
      add(std::move(rule));
    }
  }

  const SyntaxTree& tree_;
  Diagnostics& diagnostics_;
  LoweredGrammar grammar_;
  Instantiator instantiator_;
  Span outermost_call_;
  bool has_given_up_ = false;
};

}  // namespace

LoweredGrammar lower(const SyntaxTree& tree, Diagnostics& diagnostics) {
  return Lowerer(tree, diagnostics).run();
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
