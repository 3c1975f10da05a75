#include "explain/edits.hpp"

#include "base/text.hpp"
#include "grammar/yields.hpp"

namespace anoa {
namespace {

constexpr std::size_t kMostNewRules = 12;

Terminal last_terminal(const Grammar& grammar, std::span<const Symbol> symbols) {
  Terminal last;
  for (const Symbol symbol : symbols) {
    if (grammar.is_terminal(symbol)) last = grammar.terminal(symbol);
  }
  return last;
}

std::string rule_line(const Grammar& grammar, const Production& production) {
  std::string line = sformat("  {}:", grammar.name(production.lhs));
  for (const Symbol symbol : production.rhs) line += ' ' + grammar.name(symbol);
  if (production.rhs.empty()) line += " %empty";
  const Terminal precedence_token = production.precedence_of;
  if (precedence_token && precedence_token != last_terminal(grammar, production.rhs)) {
    line += " %prec " + grammar.name(precedence_token);
  }
  return line + '\n';
}

std::string name_list(const Grammar& grammar, const std::set<Terminal>& terminals) {
  return describe(grammar, std::vector(terminals.begin(), terminals.end()));
}

/// Declares a terminal that serves only for `%prec`, and gives it to `rules`. Returns their lines.
std::string add_marker(Edit& edit, std::string& name, Precedence precedence,
                       const std::set<Rule>& rules) {
  GrammarDefinition& definition = edit.definition;
  while (std::ranges::find(definition.names, name) != definition.names.end()) {
    name += '_';
  }
  const Terminal marker = definition.precedences.push_back(precedence);
  definition.names.push_back(name);
  std::rotate(definition.names.begin() + marker.index(), definition.names.end() - 1,
              definition.names.end());
  for (Production& production : definition.productions) {
    for (Symbol& symbol : production.rhs)
      symbol = symbol + (symbol.index() >= marker.index() ? 1 : 0);
  }
  for (const Rule rule : rules) definition.productions[rule].precedence_of = marker;
  const Grammar grammar(definition);
  std::string lines;
  for (const Rule rule : rules) lines += rule_line(grammar, definition.productions[rule]);
  return lines;
}

std::uint32_t highest_level(const Grammar& grammar) {
  return std::ranges::max(grammar.definition().precedences, {}, &Precedence::level).level;
}

std::set<Terminal> without_precedence(const Grammar& grammar, std::set<Terminal> terminals) {
  std::erase_if(terminals,
                [&](Terminal terminal) { return grammar.precedence(terminal).level > 0; });
  return terminals;
}

/// The nonterminal of a mid-rule action is named `$@1` or `@1`, which no symbol of a user can be.
bool is_midrule(const Grammar& grammar, Nonterminal nonterminal) {
  return grammar.name(nonterminal).starts_with("$@") || grammar.name(nonterminal).starts_with('@');
}

/// `production`, and every variant of it with some of `rules` inlined. Empty if there are too many.
std::vector<Production> variants_of(const Grammar& grammar, const Production& production,
                                    const std::set<Rule>& rules) {
  std::vector<Production> variants{{production.lhs, {}, production.precedence_of}};
  for (const Symbol symbol : production.rhs) {
    std::vector<Production> inlined;
    for (const Rule rule : rules) {
      if (grammar.symbol(grammar.lhs(rule)) != symbol) continue;
      for (Production variant : variants) {
        std::ranges::copy(grammar.rhs(rule), std::back_inserter(variant.rhs));
        inlined.push_back(std::move(variant));
      }
    }
    for (Production& variant : variants) variant.rhs.push_back(symbol);
    std::ranges::move(inlined, std::back_inserter(variants));
    if (variants.size() > kMostNewRules) return {};
  }
  if (production.precedence_of == last_terminal(grammar, production.rhs)) {
    for (Production& variant : variants)
      variant.precedence_of = last_terminal(grammar, variant.rhs);
  }
  return variants;
}

}  // namespace

Edit unedited(const Grammar& grammar) {
  Edit edit{grammar.definition()};
  for (const Rule rule : grammar.rules()) edit.origins.push_back(rule);
  return edit;
}

std::optional<Edit> declare_operators(const Grammar& grammar, const std::set<Rule>& rules,
                                      const std::set<Terminal>& terminals) {
  std::set<Terminal> operators = terminals;
  std::set<Rule> unmarked;
  for (const Rule rule : rules) {
    const Terminal precedence_token = grammar.precedence_of(rule);
    precedence_token ? (void)operators.insert(precedence_token) : (void)unmarked.insert(rule);
  }
  operators = without_precedence(grammar, operators);
  if (operators.contains(kErrorToken) || operators.contains(kEndOfInput)) return std::nullopt;
  Edit edit = unedited(grammar);
  edit.adds_precedence = true;
  const Precedence precedence{highest_level(grammar) + 1, Associativity::left};
  for (const Terminal terminal : operators) edit.definition.precedences[terminal] = precedence;
  std::string marker = unmarked.empty() ? "" : "ADJACENT";
  const std::string lines = unmarked.empty() ? "" : add_marker(edit, marker, precedence, unmarked);
  edit.description = sformat(
      "Declare how the operators group{}. A later line binds tighter, and %right is the other "
      "way:\n  %left {}\n{}",
      highest_level(grammar) > 0 ? ", after the other declarations" : "",
      trim(name_list(grammar, operators) + ' ' + marker), lines);
  return edit;
}

std::optional<Edit> prefer_shift(const Grammar& grammar, const std::set<Rule>& rules,
                                 const std::set<Terminal>& terminals) {
  const std::set<Terminal> bare = without_precedence(grammar, terminals);
  const auto has_precedence = [&](Rule rule) { return grammar.precedence(rule).level > 0; };
  if (bare.contains(kEndOfInput) || rules.size() > kMostNewRules ||
      std::ranges::any_of(rules, has_precedence) || std::ranges::any_of(rules, [&](Rule rule) {
        return is_midrule(grammar, grammar.lhs(rule));
      })) {
    return std::nullopt;
  }
  Edit edit = unedited(grammar);
  edit.adds_precedence = true;
  for (Precedence& precedence : edit.definition.precedences) {
    precedence.level += precedence.level > 0 ? 2 : 0;
  }
  for (const Terminal terminal : bare) edit.definition.precedences[terminal] = {2};
  std::string marker = "SHORTER";
  const std::string lines = add_marker(edit, marker, {1}, rules);
  edit.description =
      sformat("To say that the shift is meant, declare{}:\n  %precedence {}\n{}and write:\n{}",
              highest_level(grammar) > 0 ? " before any other precedence" : "", marker,
              bare.empty() ? "" : sformat("  %precedence {}\n", name_list(grammar, bare)), lines);
  return edit;
}

std::optional<Edit> move_midrule_actions(const Grammar& grammar, const std::set<Rule>& rules,
                                         std::size_t distance) {
  std::set<Symbol> actions;
  for (const Rule rule : rules) {
    if (is_midrule(grammar, grammar.lhs(rule))) actions.insert(grammar.symbol(grammar.lhs(rule)));
  }
  if (actions.empty() || actions.size() > kMostNewRules) return std::nullopt;
  Edit edit = unedited(grammar);
  edit.description = "Run the mid-rule action later, when the parser has seen enough:\n";
  const auto is_action = [&](Symbol symbol) { return actions.contains(symbol); };
  for (Production& production : edit.definition.productions) {
    std::vector<Symbol>& rhs = production.rhs;
    const auto at = std::ranges::find_if(rhs, is_action);
    if (at == rhs.end()) continue;
    const Symbol action = *at;
    const bool ends = at + std::min<std::ptrdiff_t>(distance + 1, rhs.end() - at) == rhs.end();
    const auto after = rhs.erase(at);
    rhs.insert(ends ? rhs.end() : after + static_cast<std::ptrdiff_t>(distance), action);
    edit.description +=
        replace_all(rule_line(grammar, production), ' ' + grammar.name(action), " {...}");
    if (ends) rhs.pop_back();
  }
  return edit;
}

std::optional<Edit> inline_rules(const Grammar& grammar, const std::set<Rule>& rules) {
  const auto is_inlined = [&](Symbol symbol) {
    return std::ranges::any_of(
        rules, [&](Rule rule) { return grammar.symbol(grammar.lhs(rule)) == symbol; });
  };
  Edit edit{{grammar.definition().names, grammar.definition().precedences}};
  if (rules.size() > kMostNewRules) return std::nullopt;
  std::string removed;
  for (const Rule rule : rules) {
    if (is_midrule(grammar, grammar.lhs(rule)) ||
        std::ranges::any_of(grammar.rhs(rule), is_inlined)) {
      return std::nullopt;
    }
    removed += rule_line(grammar, grammar.definition().productions[rule]);
  }
  std::set<std::pair<Nonterminal, std::vector<Symbol>>> present;
  for (const Rule rule : grammar.rules()) {
    const Production& production = grammar.definition().productions[rule];
    if (rules.contains(rule)) continue;
    present.emplace(production.lhs, production.rhs);
    edit.definition.productions.push_back(production);
    edit.origins.push_back(rule);
  }
  std::string added;
  for (const Rule rule : grammar.rules()) {
    if (std::ranges::none_of(grammar.rhs(rule), is_inlined)) continue;
    const auto variants = variants_of(grammar, grammar.definition().productions[rule], rules);
    if (variants.empty() || grammar.accepts(rule)) return std::nullopt;
    for (const Production& variant : variants) {
      const bool is_idle = variant.rhs == std::vector{grammar.symbol(variant.lhs)};
      if (is_idle || !present.emplace(variant.lhs, variant.rhs).second) continue;
      edit.definition.productions.push_back(variant);
      edit.origins.push_back(rule);
      added += rule_line(grammar, variant);
    }
  }
  if (edit.origins.size() + rules.size() > grammar.rule_count() + kMostNewRules)
    return std::nullopt;
  edit.description =
      added.empty()
          ? "Other rules derive the same already, so remove:\n" + removed
          : sformat("Spare the parser this choice. Remove:\n{}and add:\n{}", removed, added);
  return edit;
}

}  // namespace anoa
