#include "selftest/comparisons.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

using OracleCore = Id<struct OracleCoreTag>;

struct MergedOracle {
  Interner<OracleCore, Item> cores;
  Jagged<OracleCore, Machine::Node> members;
};

MergedOracle merge_by_core(Oracle& oracle) {
  MergedOracle merged;
  std::vector<std::pair<OracleCore, Machine::Node>> pairs;
  std::vector<Item> items;
  for (Machine::Node node = 0; node < oracle.state_count(); ++node) {
    items.clear();
    for (std::size_t i = 0; i < oracle.kernel_size(node); ++i) {
      items.push_back(oracle.kernel_item(node, i).item);
    }
    pairs.emplace_back(merged.cores.intern(items).first, node);
  }
  merged.members = {merged.cores.size(), pairs};
  return merged;
}

std::string_view compare_state(const Table& lalr, State state,
                               std::span<const Machine::Node> members, Oracle& oracle,
                               BitRef<Terminal> united) {
  const Lookaheads& lookaheads = lalr.lookaheads();
  for (const Reduction reduction : lalr.automaton().reductions(state)) {
    if (!lookaheads.has(reduction)) continue;
    united.clear();
    for (const Machine::Node node : members) {
      united.unite(oracle.lookaheads(node, lalr.automaton().rule(reduction)));
    }
    if (united != lookaheads[reduction]) return "lookaheads for a reduction";
  }
  const bool knows_kernels = lookaheads.of_kernel_items.size() == lalr.state_count();
  for (std::size_t i = 0; knows_kernels && i < oracle.kernel_size(members[0]); ++i) {
    // The table gives the items of $accept no lookaheads, since nothing follows them.
    if (!lookaheads.of_kernel_items[state][i] ||
        lalr.grammar().accepts(lalr.grammar().rule(lalr.automaton().kernel(state)[i]))) {
      continue;
    }
    united.clear();
    for (const Machine::Node node : members) united.unite(oracle.kernel_item(node, i).lookaheads);
    if (united != lookaheads.of_kernel_item(state, i)) return "lookaheads for a kernel item";
  }
  for (const auto [symbol, node] : oracle.edges(members[0])) {
    const State target = lalr.automaton().target(lalr.grammar(), state, symbol);
    if (!target) continue;  // Precedence has cut it off, which `differing_cells` checks.
    const std::span<const Item> kernel = lalr.automaton().kernel(target);
    if (kernel.size() != oracle.kernel_size(node) ||
        kernel[0] != oracle.kernel_item(node, 0).item) {
      return "transitions";
    }
  }
  return {};
}

bool is_as_good(std::span<const Action> actual, Oracle& oracle, Machine::Node node,
                Terminal terminal) {
  if (std::ranges::equal(actual, oracle.actions(node, terminal))) return true;
  if (!oracle.has_candidates(node, terminal)) return actual.empty() || !actual[0].is_shift();
  std::vector<Action> viable;
  for (const Action action : actual) {
    if (viable.empty() || oracle.lookaheads(node, action.rule).contains(terminal)) {
      viable.push_back(action);
    }
  }
  return std::ranges::equal(viable, oracle.actions(node, terminal));
}

}  // namespace

std::string compare_with_merged(const Table& lalr, Oracle& oracle) {
  MergedOracle merged = merge_by_core(oracle);
  if (lalr.automaton().parts().kernels.size() != merged.cores.size()) {
    return "the number of states differs";
  }
  TerminalSet united(lalr.grammar().terminal_count());
  for (const State state : lalr.states()) {
    const auto [core, is_new] = merged.cores.intern(lalr.automaton().kernel(state));
    const std::string_view difference =
        is_new ? "items" : compare_state(lalr, state, merged.members[core], oracle, *united);
    if (!difference.empty()) return sformat("state {} has other {}", state.index(), difference);
  }
  return {};
}

std::vector<std::pair<StateCode, Terminal>> differing_cells(Machine& table, Oracle& oracle) {
  const Grammar& grammar = table.grammar();
  std::vector<std::pair<StateCode, Terminal>> cells;
  using Pair = Id<struct NodePairTag>;
  Interner<Pair, Machine::Node> pairs;
  const auto visit = [&](Machine::Node ours, Machine::Node theirs) {
    pairs.intern(std::array{ours, theirs});
  };
  visit(table.start(), oracle.start());
  for (Pair pair(0); pair.index() < pairs.size(); pair = pair + 1) {
    const Machine::Node ours = pairs[pair][0];
    const Machine::Node theirs = pairs[pair][1];
    const auto follow = [&](Symbol symbol) {
      visit(table.successor(ours, symbol), oracle.successor(theirs, symbol));
    };
    for (const Terminal terminal : grammar.terminals()) {
      const std::span<const Action> actual = table.actions(ours, terminal);
      const bool shifts = !actual.empty() && actual[0].is_shift();
      if (!is_as_good(actual, oracle, theirs, terminal)) {
        cells.emplace_back(ours, terminal);
      }
      if (shifts) follow(Grammar::symbol(terminal));
    }
    for (const Oracle::Edge edge : oracle.edges(theirs)) {
      if (!grammar.is_terminal(edge.symbol)) follow(edge.symbol);
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

bool has_conflict(Oracle& oracle) {
  for (Machine::Node node = 0; node < oracle.state_count(); ++node) {
    for (const Terminal terminal : oracle.grammar().terminals()) {
      if (oracle.has_conflict(node, terminal)) return true;
    }
  }
  return false;
}

IdVector<Rule, bool> naively_useful_rules(const GrammarDefinition& grammar) {
  const std::size_t terminals = grammar.precedences.size();
  std::vector<bool> productive(terminals, true);
  std::vector<bool> reached(grammar.names.size());
  productive.resize(grammar.names.size());
  reached[terminals] = true;
  IdVector<Rule, bool> useful(grammar.productions.size());
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Rule rule : useful.ids()) {
      const auto& [lhs, rhs, lender] = grammar.productions[rule];
      if (useful[rule] || !std::ranges::all_of(rhs, [&](Symbol symbol) {
            return static_cast<bool>(productive[symbol.index()]);
          })) {
        continue;
      }
      useful[rule] = static_cast<bool>(reached[terminals + lhs.index()]);
      changed = changed || useful[rule] || !productive[terminals + lhs.index()];
      productive[terminals + lhs.index()] = true;
      for (const Symbol symbol : rhs) {
        reached[symbol.index()] = reached[symbol.index()] || useful[rule];
      }
    }
  }
  return useful;
}

}  // namespace anoa
