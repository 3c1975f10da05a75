#include "emit/c_family/traffic.hpp"

#include <algorithm>
#include <queue>

namespace anoa {

// What can begin in many states, as an expression or a name can, is busy, and so is the start
// symbol. A busy nonterminal spreads its weight evenly over its rules, and so to their symbols.
IdVector<Nonterminal, double> estimate_traffic(const Grammar& grammar, const PackedTable& packed) {
  IdVector<Nonterminal, double> traffic;
  for (const Nonterminal nonterminal : grammar.nonterminals()) {
    traffic.push_back(static_cast<double>(packed.goto_sources[nonterminal].size()));
  }
  traffic[kAccept] = std::ranges::max(traffic);

  std::priority_queue<std::pair<double, Nonterminal>> busiest;
  for (const Nonterminal nonterminal : grammar.nonterminals()) {
    busiest.emplace(traffic[nonterminal], nonterminal);
  }
  while (!busiest.empty()) {
    const auto [weight, lhs] = busiest.top();
    busiest.pop();
    if (weight < traffic[lhs]) continue;
    for (const Rule rule : grammar.rules_of(lhs)) {
      const double share = weight / static_cast<double>(grammar.rules_of(lhs).size());
      for (const Symbol symbol : grammar.rhs(rule)) {
        const Nonterminal part = grammar.nonterminal(symbol);
        if (!part || share <= traffic[part]) continue;
        traffic[part] = share;
        busiest.emplace(share, part);
      }
    }
  }
  return traffic;
}

}  // namespace anoa
