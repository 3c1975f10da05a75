#include "grammar/first_follow.hpp"

#include "base/digraph.hpp"

namespace anoa {

NonterminalSets first_sets(const Grammar& grammar) {
  NonterminalSets first(grammar.nonterminal_count(), grammar.terminal_count());
  Jagged<Nonterminal, Nonterminal> begins_with;
  for (const Nonterminal lhs : grammar.nonterminals()) {
    for (const Rule rule : grammar.rules_of(lhs)) {
      for (const Symbol symbol : grammar.rhs(rule)) {
        if (grammar.is_terminal(symbol)) {
          first[lhs].insert(grammar.terminal(symbol));
        } else {
          begins_with.append(grammar.nonterminal(symbol));
        }
        if (!grammar.nullable(symbol)) break;
      }
    }
    begins_with.finish_row();
  }
  close_over(begins_with, first);
  return first;
}

NonterminalSets follow_sets(const Grammar& grammar, const NonterminalSets& first) {
  NonterminalSets follow(grammar.nonterminal_count(), grammar.terminal_count());
  std::vector<std::pair<Nonterminal, Nonterminal>> ends;
  for (const Item item : IdRange<Item>(grammar.item_count())) {
    const Nonterminal next = grammar.nonterminal(grammar.next(item));
    if (!next) continue;
    add_first(grammar, first, grammar.rest(item + 1), follow[next]);
    if (grammar.nullable_rest(item + 1)) ends.emplace_back(next, grammar.lhs(grammar.rule(item)));
  }
  close_over(Jagged<Nonterminal, Nonterminal>(grammar.nonterminal_count(), ends), follow);
  return follow;
}

void add_first(const Grammar& grammar, const NonterminalSets& first,
               std::span<const Symbol> symbols, BitRef<Terminal> set) {
  for (const Symbol symbol : symbols) {
    if (grammar.is_terminal(symbol)) {
      set.insert(grammar.terminal(symbol));
    } else {
      set.unite(first[grammar.nonterminal(symbol)]);
    }
    if (!grammar.nullable(symbol)) return;
  }
}

}  // namespace anoa
