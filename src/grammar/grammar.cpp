#include "grammar/grammar.hpp"

namespace anoa {

Grammar::Grammar(GrammarDefinition definition) : definition_(std::move(definition)) {
  std::vector<std::pair<Nonterminal, Rule>> owners;
  owners.reserve(rule_count());
  for (const Rule rule : rules()) {
    owners.emplace_back(lhs(rule), rule);
    first_item_.push_back(Item(next_.size()));
    for (const Symbol symbol : rhs(rule)) next_.push_back(symbol);
    next_.push_back(Symbol());
    while (rule_.size() < next_.size()) rule_.push_back(rule);
  }
  rules_of_ = Jagged<Nonterminal, Rule>(nonterminal_count(), owners);

  nullable_ = symbols_deriving(*this, IdVector<Symbol, bool>(symbol_count()));
  nullable_rest_.resize(item_count());
  for (const Rule rule : rules()) {
    Item item = last_item(rule);
    nullable_rest_[item] = true;
    for (; item != first_item(rule) && nullable(next(item - 1)); item = item - 1) {
      nullable_rest_[item - 1] = true;
    }
  }
}

IdVector<Symbol, bool> symbols_deriving(const Grammar& grammar, IdVector<Symbol, bool> known) {
  IdVector<Rule, std::uint32_t> missing(grammar.rule_count());
  std::vector<std::pair<Symbol, Rule>> waits;
  std::vector<Rule> ready;
  for (const Rule rule : grammar.rules()) {
    for (const Symbol symbol : grammar.rhs(rule)) {
      if (known[symbol]) continue;
      ++missing[rule];
      waits.emplace_back(symbol, rule);
    }
    if (missing[rule] == 0) ready.push_back(rule);
  }
  const Jagged<Symbol, Rule> waiting(grammar.symbol_count(), waits);
  while (!ready.empty()) {
    const Symbol lhs = grammar.symbol(grammar.lhs(ready.back()));
    ready.pop_back();
    if (known[lhs]) continue;
    known[lhs] = true;
    for (const Rule rule : waiting[lhs]) {
      if (--missing[rule] == 0) ready.push_back(rule);
    }
  }
  return known;
}

std::string describe(const Grammar& grammar, Rule rule) {
  std::string text = grammar.name(grammar.lhs(rule)) + ":";
  for (const Symbol symbol : grammar.rhs(rule)) text.append(" ").append(grammar.name(symbol));
  return grammar.length(rule) == 0 ? text + " %empty" : text;
}

std::string describe(const Grammar& grammar, Item item) {
  const Rule rule = grammar.rule(item);
  std::string text = grammar.name(grammar.lhs(rule)) + ":";
  for (Item at = grammar.first_item(rule);; at = at + 1) {
    if (at == item) text += " .";
    if (!grammar.next(at)) return text;
    text.append(" ").append(grammar.name(grammar.next(at)));
  }
}

}  // namespace anoa
