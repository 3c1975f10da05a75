#include "front/insertions.hpp"

#include "grammar/closers.hpp"

namespace anoa {
namespace {

/// Whether the grammar spells each token out, as it does `'+'` and `"if"`.
IdVector<Terminal, bool> literal_tokens(const Spec& spec) {
  IdVector<Terminal, bool> is_literal;
  for (const Terminal token : spec.grammar.terminals())
    is_literal.push_back(spec.info(token).identifier.empty());
  if (!spec.lexicon) return is_literal;
  for (const TokenRule& rule : spec.lexicon->rules) {
    if (rule.token) is_literal[rule.token] = rule.is_literal && !rule.action;
  }
  return is_literal;
}

IdVector<Symbol, bool> needed_values(const Spec& spec) {
  const Grammar& grammar = spec.grammar;
  const bool has_actions = std::ranges::any_of(
      spec.rules, [](const RuleInfo& rule) { return rule.action && !rule.action->is_added; });
  IdVector<Symbol, bool> is_needed;
  for (const SymbolInfo& info : spec.symbols)
    is_needed.push_back(info.destructor || (has_actions && !info.type.empty()));
  if (!spec.values.all_have_values) return is_needed;
  // With no types to tell, a token has a value if a rule reads it or passes it on.
  const IdVector<Terminal, bool> is_literal = literal_tokens(spec);
  const auto note = [&](Symbol symbol) {
    if (symbol && grammar.is_terminal(symbol) && !is_literal[grammar.terminal(symbol)])
      is_needed[symbol] = true;
  };
  for (const Rule rule : grammar.rules()) {
    spec.rules[rule].for_each_reference([&](const Reference& reference) {
      if (reference.kind == Reference::Kind::value) note(reference.symbol);
    });
    if (!spec.rules[rule].action && grammar.length(rule) == 1) note(grammar.rhs(rule)[0]);
  }
  return is_needed;
}

}  // namespace

std::vector<Terminal> insertable_tokens(const Spec& spec, Actions actions) {
  const Grammar& grammar = spec.grammar;
  const IdVector<Symbol, bool> is_needed = needed_values(spec);
  IdVector<Symbol, std::ptrdiff_t> uses(grammar.symbol_count());
  for (const Rule rule : grammar.rules()) {
    for (const Symbol symbol : grammar.rhs(rule)) uses[symbol] += grammar.accepts(rule) ? 0 : 1;
  }
  std::vector<Terminal> tokens;
  for (const Terminal token : grammar.terminals()) {
    const Symbol symbol = Grammar::symbol(token);
    const bool lacks_value = is_needed[symbol] && !spec.symbols[symbol].inserter;
    if (token.index() >= kBuiltInTerminals && uses[symbol] > 0 &&
        (actions == Actions::are_skipped || !lacks_value))
      tokens.push_back(token);
  }
  // Closing punctuation comes first, the most used at the head. Of the orders that were tried on
  // damaged SQL, PHP and Python, this one restores the original most often.
  const IdVector<Terminal, bool> closes = closing_tokens(grammar);
  std::ranges::stable_sort(tokens, {}, [&](Terminal token) {
    return closes[token] && spec.info(token).is_character ? -uses[Grammar::symbol(token)] : 0;
  });
  return tokens;
}

}  // namespace anoa
