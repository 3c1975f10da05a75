#include "grammar/yields.hpp"

#include <queue>

#include "base/failure.hpp"
#include "base/monitor.hpp"
#include "base/text.hpp"

namespace anoa {

// Knuth, "A generalization of Dijkstra's algorithm" (1977).
Yields::Yields(const Grammar& grammar)
    : grammar_(grammar),
      costs_(grammar.symbol_count(), 1),
      shortest_rules_(grammar.nonterminal_count()),
      adds_error_(grammar.rule_count()) {
  costs_[Grammar::symbol(kErrorToken)] = kErrorCost;
  using Candidate = std::pair<std::uint64_t, Rule>;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> ready;
  IdVector<Rule, std::uint32_t> unknowns(grammar.rule_count());
  std::vector<std::pair<Nonterminal, Rule>> pairs;
  for (const Rule rule : grammar.rules()) {
    for (const Symbol symbol : grammar.rhs(rule)) {
      if (grammar.is_terminal(symbol)) continue;
      pairs.emplace_back(grammar.nonterminal(symbol), rule);
      ++unknowns[rule];
    }
    if (unknowns[rule] == 0) ready.emplace(cost(grammar.rhs(rule)), rule);
  }
  const Jagged<Nonterminal, Rule> uses(grammar.nonterminal_count(), pairs);
  while (!ready.empty()) {
    const auto [length, rule] = ready.top();
    ready.pop();
    const Nonterminal lhs = grammar.lhs(rule);
    if (shortest_rules_[lhs]) continue;
    shortest_rules_[lhs] = rule;
    costs_[grammar.symbol(lhs)] = length;
    for (const Rule user : uses[lhs]) {
      if (--unknowns[user] == 0) ready.emplace(cost(grammar.rhs(user)), user);
    }
  }
  // Costs do not show which rules need `error`, since a long rule can cost as much.
  IdVector<Symbol, bool> tokens(grammar.symbol_count());
  for (const Terminal terminal : grammar.terminals()) {
    tokens[Grammar::symbol(terminal)] = terminal != kErrorToken;
  }
  const IdVector<Symbol, bool> clean = symbols_deriving(grammar, tokens);
  for (const Rule rule : grammar.rules()) {
    const Symbol lhs = grammar.symbol(grammar.lhs(rule));
    const std::span<const Symbol> rhs = grammar.rhs(rule);
    adds_error_[rule] = clean[lhs]
                            ? !std::ranges::all_of(rhs, [&](Symbol part) { return clean[part]; })
                            : cost(rhs) / kErrorCost > cost(lhs) / kErrorCost;
  }
}

std::uint64_t Yields::cost(std::span<const Symbol> symbols) const {
  std::uint64_t total = 0;
  for (const Symbol symbol : symbols) total += costs_[symbol];
  return std::min<std::uint64_t>(total, UINT32_MAX);
}

void Yields::append_shortest(std::span<const Symbol> symbols, Sentence& sentence) const {
  std::vector<Symbol> due(symbols.rbegin(), symbols.rend());
  while (!due.empty()) {
    const Symbol symbol = due.back();
    due.pop_back();
    if (sentence.size() > kLongest || cost(symbol) == UINT32_MAX) {
      throw Failure(sformat("a sentence would have more than {} tokens", kLongest));
    }
    if (grammar_.is_terminal(symbol)) {
      sentence.push_back(grammar_.terminal(symbol));
    } else if (cost(symbol) > 0) {
      const std::span<const Symbol> rhs = grammar_.rhs(shortest_rule(grammar_.nonterminal(symbol)));
      due.insert(due.end(), rhs.rbegin(), rhs.rend());
    }
  }
}

// Expanding at random places spreads the choices over the whole string.
void Yields::append_random(std::span<const Symbol> symbols, std::size_t choices, Random& random,
                           Sentence& sentence) const {
  struct Link {
    Symbol symbol;  // None once it has been replaced by the links after it.
    std::size_t next;
  };
  std::vector<Link> form{{Symbol(), 0}};  // A ring.
  std::vector<std::size_t> open;
  form.reserve(4 * (choices + symbols.size()));
  const auto insert_after = [&](std::size_t at, std::span<const Symbol> inserted) {
    for (const Symbol symbol : inserted) {
      form.push_back({symbol, form[at].next});
      at = form[at].next = form.size() - 1;
      if (grammar_.is_nonterminal(symbol)) open.push_back(at);
    }
  };
  insert_after(0, symbols);
  for (; choices > 0 && !open.empty(); --choices) {
    std::swap(open[random.below(open.size())], open.back());
    const Symbol symbol = form[open.back()].symbol;
    const Rule rule = random.pick(grammar_.rules_of(grammar_.nonterminal(symbol)));
    if (adds_error(rule)) continue;
    const std::size_t at = open.back();
    open.pop_back();
    form[at].symbol = Symbol();
    insert_after(at, grammar_.rhs(rule));
  }
  std::vector<Symbol> flat;
  flat.reserve(form.size());
  for (std::size_t at = form[0].next; at != 0; at = form[at].next) {
    if (form[at].symbol) flat.push_back(form[at].symbol);
  }
  append_shortest(flat, sentence);
}

std::string describe(const Grammar& grammar, std::span<const Terminal> sentence) {
  std::string text;
  for (const Terminal terminal : sentence) {
    text.append(text.empty() ? "" : " ").append(grammar.name(terminal));
  }
  return text;
}

}  // namespace anoa
