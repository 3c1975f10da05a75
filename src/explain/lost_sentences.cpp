#include "explain/lost_sentences.hpp"

#include "explain/diff/witnesses.hpp"

namespace anoa {
namespace {

class TwoWayMachine final : public Machine {
 public:
  TwoWayMachine(const Table& table, std::span<const Conflict> conflicts) : plain_(table) {
    for (const auto& [state, terminal, actions] : conflicts) {
      Cell& cell = cells_[{state.index(), terminal}];
      for (const Action action : plain_.actions(state.index(), terminal)) cell.add(action);
      for (const Action action : actions) cell.add(action);
      cell.sort();
    }
  }

  const Grammar& grammar() const override { return plain_.grammar(); }
  Node start() const override { return plain_.start(); }
  std::span<const Action> actions(Node node, Terminal terminal) override {
    const auto found = cells_.find({node, terminal});
    return found == cells_.end() ? plain_.actions(node, terminal) : found->second.actions();
  }
  Node successor(Node node, Symbol symbol) override { return plain_.successor(node, symbol); }

 private:
  TableMachine plain_;
  std::map<std::pair<Node, Terminal>, Cell> cells_;
};

Correspondence itself(const Grammar& grammar) {
  Correspondence same{.has_all_rules = true};
  for (const Symbol symbol : grammar.symbols()) same.symbols.push_back(symbol);
  for (const Rule rule : grammar.rules()) same.rules.push_back(rule);
  return same;
}

}  // namespace

void find_lost_sentences(const Table& table, std::span<Explanation> explanations) {
  constexpr std::size_t kStepsInAll = 3'000'000;
  constexpr std::size_t kMostStepsEach = 200'000;
  if (table.parsing() == Parsing::generalized || explanations.empty()) return;
  const std::size_t steps = std::min(kStepsInAll / explanations.size(), kMostStepsEach);
  const SearchContext context(table);
  const Correspondence same = itself(table.grammar());
  TableMachine parser(table);
  for (Explanation& explanation : explanations) {
    TwoWayMachine both_ways(table, explanation.conflicts);
    std::vector<Divergence> losers;
    for (const auto& [state, terminal, actions] : explanation.conflicts) {
      const Action taken = table.action(state, terminal);
      losers.push_back({1, state, terminal, actions[taken == actions[1] ? 0 : 1], taken});
    }
    WitnessSearch search({Contestant{context, parser}, Contestant{context, both_ways}}, same,
                         WitnessSearch::Goal::acceptance);
    search.try_divergences(losers, steps - (steps / 4));
    search.try_all(steps / 4);
    if (const std::optional<Specimen> lost = std::move(search).finish().only_in[1])
      explanation.lost = lost->tokens(1);
  }
}

}  // namespace anoa
