#include "verify/witness.hpp"

#include <map>
#include <queue>

#include "base/digraph.hpp"
#include "verify/oracle.hpp"

namespace anoa {
namespace {

/// The symbols of a cheapest way from a viable prefix to the end of a sentence.
std::vector<Symbol> completion_of(std::span<const Symbol> prefix, Oracle& oracle,
                                  const Yields& yields) {
  const Grammar& grammar = oracle.grammar();
  std::vector<Machine::Node> stack{oracle.start()};
  for (const Symbol symbol : prefix) stack.push_back(oracle.successor(stack.back(), symbol));

  // Completing an item leaves a part of the stack, and one new state on it.
  using HeightAndTop = std::pair<std::size_t, Machine::Node>;
  std::multimap<std::uint64_t, std::pair<HeightAndTop, std::vector<Symbol>>> open{
      {0, {{prefix.size(), stack.back()}, {}}}};
  for (std::map<HeightAndTop, bool> seen;; open.erase(open.begin())) {
    const auto& [cost, way] = *open.begin();
    const auto [depth, top] = way.first;
    if (std::exchange(seen[way.first], true)) continue;
    for (std::size_t i = 0; i < oracle.kernel_size(top); ++i) {
      const Item item = oracle.kernel_item(top, i).item;
      std::vector<Symbol> symbols = way.second;
      symbols.insert(symbols.end(), grammar.rest(item).begin(), grammar.rest(item).end());
      if (grammar.accepts(grammar.rule(item))) return symbols;
      const std::size_t below = depth - grammar.dot(item);
      const HeightAndTop next{
          below + 1,
          oracle.successor(stack[below], grammar.symbol(grammar.lhs(grammar.rule(item))))};
      open.insert({cost + yields.cost(grammar.rest(item)), {next, std::move(symbols)}});
    }
  }
}

class WitnessFinder {
 public:
  WitnessFinder(Machine& table, Parsing parsing, const Shape& shape, Contexts& contexts)
      : grammar_(table.grammar()),
        table_(table),
        shape_(shape),
        contexts_(contexts),
        oracle_(grammar_, parsing),
        yields_(grammar_) {
    Jagged<PackedState, PackedState> successors;
    for (const PackedState state : shape.items.ids()) {
      for (const Shape::Transition transition : shape.transitions[state]) {
        successors.append(transition.target);
      }
      successors.finish_row();
    }
    predecessors_ = reversed(successors);
  }

  /// All of `differences` are on one terminal.
  void find(std::vector<std::pair<Difference*, std::span<const Context>>> differences) {
    constexpr std::size_t kRounds = 12;
    for (std::size_t round = 0; round < kRounds && !differences.empty(); ++round) {
      std::vector<Context> goals;
      for (const auto& entry : differences) {
        goals.insert(goals.end(), entry.second.begin(), entry.second.end());
      }
      search(differences[0].first->terminal, goals, round);
      std::erase_if(differences, [&](const auto& entry) {
        return try_paths(*entry.first, entry.second, round);
      });
    }
  }

 private:
  struct Arrival {
    std::uint64_t cost = UINT64_MAX;
    Context from = {};
    Symbol by = {};
  };

  IdVector<PackedState, bool> states_before(std::span<const Context> goals) const {
    IdVector<PackedState, bool> found(shape_.items.size());
    std::vector<PackedState> due;
    for (const Context goal : goals) due.push_back(contexts_.state(goal));
    while (!due.empty()) {
      const PackedState state = due.back();
      due.pop_back();
      if (found[state]) continue;
      found[state] = true;
      due.insert(due.end(), predecessors_[state].begin(), predecessors_[state].end());
    }
    return found;
  }

  /// Dijkstra's algorithm. After the first round, random extra costs vary the paths.
  void search(Terminal terminal, std::vector<Context> goals, std::size_t round) {
    const IdVector<PackedState, bool> useful = states_before(goals);
    arrivals_ = IdVector<Context, Arrival>(contexts_.all().size());
    arrivals_[Contexts::kStart].cost = 0;
    using Entry = std::pair<std::uint64_t, Context>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(0, Contexts::kStart);
    while (!open.empty() && !goals.empty()) {
      const auto [cost, context] = open.top();
      open.pop();
      if (cost > arrivals_[context].cost) continue;
      std::erase(goals, context);
      for (const Shape::Transition transition : shape_.transitions[contexts_.state(context)]) {
        if (!useful[transition.target]) continue;
        const Symbol symbol = shape_.item_sets.symbol(transition.move);
        const std::uint64_t total =
            cost + 1 + (4 * yields_.cost(symbol)) + random_.below(1 + (4 * round));
        const Context next = contexts_.after(context, transition, terminal);
        if (total >= arrivals_[next].cost) continue;
        arrivals_[next] = {total, context, symbol};
        open.emplace(total, next);
      }
    }
  }

  bool try_paths(Difference& difference, std::span<const Context> goals, std::size_t round) {
    constexpr std::size_t kVariations = 8;
    std::vector<Context> nearest_first(goals.begin(), goals.end());
    std::ranges::stable_sort(nearest_first, {}, [&](Context goal) { return arrivals_[goal].cost; });
    for (std::size_t variation = 0; variation < kVariations && !difference.witness; ++variation) {
      std::vector<Symbol> path;
      for (Context at = nearest_first[(round * variation) % goals.size()]; arrivals_[at].from;
           at = arrivals_[at].from) {
        path.push_back(arrivals_[at].by);
      }
      std::ranges::reverse(path);
      Sentence input;
      yields_.append_random(path, variation * (1 + round), random_, input);
      difference.witness = confirm(std::move(input), difference);
    }
    return difference.witness.has_value();
  }

  /// Whether a run of the table comes to the cell, with the token at `position`.
  bool visits(const Run& run, const Sentence& input, std::size_t position,
              const Difference& difference) {
    std::vector<Machine::Node> stack{table_.start()};
    std::size_t shifted = 0;
    for (auto step = run.steps.begin();; ++step) {
      if (shifted == position && stack.back() == difference.code) return true;
      if (step == run.steps.end()) return false;
      if (step->is_reduce()) stack.resize(stack.size() - grammar_.length(step->rule));
      const Symbol symbol = step->is_shift() ? Grammar::symbol(token_at(input, shifted++))
                                             : grammar_.symbol(grammar_.lhs(step->rule));
      stack.push_back(table_.successor(stack.back(), symbol));
    }
  }

  /// Goes on to the end of a sentence for the parser that takes the token, the canonical one first.
  void complete(Sentence& input) {
    for (Machine* machine : {static_cast<Machine*>(&oracle_), &table_}) {
      for (const Run& run : all_runs(*machine, input)) {
        if (run.shifted < input.size()) continue;
        return yields_.append_shortest(
            completion_of(stack_after(grammar_, run, input, input.size()), oracle_, yields_),
            input);
      }
    }
  }

  std::optional<Witness> confirm(Sentence input, const Difference& difference) {
    const std::size_t position = input.size();
    input.push_back(difference.terminal);
    const auto comes_there = [&](const Run& run) {
      return visits(run, input, position, difference);
    };
    if (std::ranges::none_of(all_runs(table_, input), comes_there)) return std::nullopt;
    complete(input);
    while (input.size() > position && input.back() == kEndOfInput) input.pop_back();
    Witness witness{input, position, all_runs(table_, input), all_runs(oracle_, input)};
    const bool forks_alike = witness.of_table.size() == witness.of_canonical.size();
    if (forks_alike && runs_agree(witness.of_table, witness.of_canonical)) return std::nullopt;
    return witness;
  }

  const Grammar& grammar_;
  Machine& table_;
  const Shape& shape_;
  Contexts& contexts_;
  Oracle oracle_;
  Yields yields_;
  Random random_{0};
  Jagged<PackedState, PackedState> predecessors_;
  IdVector<Context, Arrival> arrivals_;
};

}  // namespace

void add_witnesses(Machine& table, Parsing parsing, const Shape& shape, Contexts& contexts,
                   std::span<const std::vector<Context>> goals, std::span<Difference> differences) {
  std::map<Terminal, std::vector<std::pair<Difference*, std::span<const Context>>>> by_terminal;
  for (std::size_t i = 0; i < differences.size(); ++i) {
    by_terminal[differences[i].terminal].emplace_back(&differences[i], goals[i]);
  }
  WitnessFinder finder(table, parsing, shape, contexts);
  for (auto& [terminal, group] : by_terminal) finder.find(std::move(group));
}

}  // namespace anoa
