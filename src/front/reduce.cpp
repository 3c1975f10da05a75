#include "front/reduce.hpp"

#include "base/text.hpp"
#include "grammar/usefulness.hpp"

namespace anoa {
namespace {

void report_cycles(const Spec& spec, Diagnostics& diagnostics) {
  const Grammar& grammar = spec.grammar;
  for (const std::vector<Rule>& cycle : find_cycles(grammar)) {
    Diagnostic& warning = diagnostics.warn(
        Warning::cycle, spec.rules[cycle.front()].span,
        sformat("{} derives itself, so the grammar is ambiguous and a parser may loop",
                grammar.name(grammar.lhs(cycle.front()))));
    constexpr std::size_t kMostNotes = 8;
    for (const Rule rule : std::span(cycle).first(std::min(cycle.size(), kMostNotes))) {
      warning.note(spec.rules[rule].span, sformat("by way of '{}'", describe(grammar, rule)));
    }
  }
}

UselessParts list_useless(const Spec& spec, const Usefulness& usefulness,
                          Diagnostics& diagnostics) {
  const Grammar& grammar = spec.grammar;
  UselessParts useless;
  IdVector<Symbol, bool> used = usefulness.used;
  for (const Rule rule : grammar.rules()) {
    if (const Terminal lender = grammar.precedence_of(rule); lender && usefulness.useful[rule]) {
      used[Grammar::symbol(lender)] = true;
    }
  }
  for (const Symbol symbol : grammar.symbols()) {
    if (used[symbol] || symbol.index() < kBuiltInTerminals) continue;
    if (grammar.is_terminal(symbol)) {
      useless.terminals.push_back(grammar.terminal(symbol));
      continue;
    }
    useless.nonterminals.push_back(grammar.name(symbol));
    useless.types.push_back(spec.symbols[symbol].type);
    // What is wrong with shorthand is wrong with its parts, or with the rule that has it.
    if (spec.symbols[symbol].is_shorthand) continue;
    diagnostics.warn(Warning::other, spec.symbols[symbol].span,
                     sformat("{} is useless: {}", grammar.name(symbol),
                             usefulness.productive[symbol] ? "no sentence uses it"
                                                           : "it derives no string of tokens"));
  }
  for (const Rule rule : grammar.rules()) {
    if (usefulness.useful[rule]) continue;
    UselessParts::Rule& listed = useless.rules.emplace_back(
        UselessParts::Rule{grammar.name(grammar.lhs(rule)), {}, spec.rules[rule].span});
    if (spec.rules[rule].has_prec) listed.prec = grammar.precedence_of(rule);
    for (const Symbol symbol : grammar.rhs(rule)) listed.rhs.push_back(grammar.name(symbol));
    if (!used[grammar.symbol(grammar.lhs(rule))]) continue;
    diagnostics.warn(Warning::other, listed.span,
                     "this rule is useless: one of its symbols derives no string of tokens");
  }
  return useless;
}

void drop_useless(Spec& spec, const Usefulness& usefulness) {
  IdVector<Symbol, SymbolInfo> symbols;
  IdVector<Symbol, Symbol> renamed(spec.symbols.size());
  for (const Symbol symbol : spec.symbols.ids()) {
    if (spec.grammar.is_terminal(symbol) || usefulness.used[symbol]) {
      renamed[symbol] = symbols.push_back(spec.symbols[symbol]);
    }
  }
  IdVector<Rule, RuleInfo> rules;
  for (const Rule rule : spec.rules.ids()) {
    if (!usefulness.useful[rule]) continue;
    rules[rules.push_back(std::move(spec.rules[rule]))].for_each_reference(
        [&](Reference& reference) {
          if (!reference.symbol) return;
          const Symbol symbol = std::exchange(reference.symbol, renamed[reference.symbol]);
          if (!reference.symbol && reference.cast.empty())
            reference.cast = spec.symbols[symbol].type;
        });
  }
  spec.grammar = without_useless(spec.grammar, usefulness);
  spec.symbols = std::move(symbols);
  spec.rules = std::move(rules);
}

}  // namespace

void drop_unused(Spec& spec) { drop_useless(spec, find_usefulness(spec.grammar)); }

void reduce_grammar(Spec& spec, Diagnostics& diagnostics) {
  const Grammar& grammar = spec.grammar;
  const Usefulness usefulness = find_usefulness(grammar);
  bool derives_sentences = true;
  for (const Rule rule : grammar.rules_of(kAccept)) {
    if (usefulness.useful[rule]) continue;
    const Symbol start = grammar.rhs(rule)[grammar.length(rule) - 2];
    diagnostics.error(spec.symbols[start].span,
                      sformat("the start symbol {} derives no sentence", grammar.name(start)));
    derives_sentences = false;
  }
  if (!derives_sentences) return;
  // From another start than the grammar's own, much is out of reach, and that is no fault.
  Diagnostics unheard;
  spec.useless = list_useless(spec, usefulness, spec.settings.start ? unheard : diagnostics);
  if (!spec.useless.nonterminals.empty() || !spec.useless.rules.empty()) {
    drop_useless(spec, usefulness);
  }
  report_cycles(spec, diagnostics);
}

}  // namespace anoa
