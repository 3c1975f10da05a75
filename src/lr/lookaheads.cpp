#include "lr/lookaheads.hpp"

#include "base/digraph.hpp"
#include "grammar/first_follow.hpp"

namespace anoa {
namespace {

using Set = Lookaheads::Set;

/// Gives each demanded reduction the set `set_for(state, rule)`. Accepting needs no lookahead.
template <class SetFor>
IdVector<Reduction, Set> assign_sets(const Grammar& grammar, const Automaton& automaton,
                                     Demand demand, SetFor set_for) {
  IdVector<Reduction, Set> sets(automaton.reduction_count());
  for (const State state : automaton.states()) {
    if (demand == Demand::inconsistent_states && automaton.consistent(state)) continue;
    for (const Reduction reduction : automaton.reductions(state)) {
      const Rule rule = automaton.rule(reduction);
      if (!grammar.accepts(rule)) sets[reduction] = set_for(state, rule);
    }
  }
  return sets;
}

/// The relations `includes` and `lookback` both walk back along a rule to the goto on its left
/// side. Here they take one symbol at a time, through the kernel items, so that walks which meet
/// share the rest of their way. Only what a demanded set depends on is ever visited.
class LalrSolver {
 public:
  LalrSolver(const Grammar& grammar, const Automaton& automaton, const ReadSets& reads)
      : grammar_(grammar), automaton_(automaton), reads_(reads), follows_(automaton.goto_count()) {}

  Lookaheads solve(Demand demand, Certainty certainty, const Passable& passable) && {
    IdVector<State, bool> walked(automaton_.state_count());
    for (const State state : automaton_.states()) {
      for (std::size_t i = 0; i < automaton_.kernel(state).size(); ++i) kernel_sets_.append(Set());
      kernel_sets_.finish_row();
      walked[state] = demand == Demand::all_states || !only_reduces(state);
    }
    predecessors_ = reversed(automaton_.successors_among(walked));

    IdVector<Reduction, Set> of_reductions = assign_sets(
        grammar_, automaton_, demand,
        [&](State state, Rule rule) { return set_of(state, grammar_.last_item(rule)); });
    while (edges_.size() < nodes_.size()) add_edges(nodes_[Set(edges_.size())], passable);

    BitMatrix<Set, Terminal> sets(nodes_.size(), grammar_.terminal_count());
    for (const Set set : nodes_.ids()) {
      if (nodes_[set].follow_of) sets[set].assign(read_set(set));
    }
    close_over(edges_, sets);
    BitMatrix<Set, Terminal> certain;
    if (certainty == Certainty::wanted) certain = certain_parts(sets);
    return {std::move(sets), std::move(of_reductions), std::move(kernel_sets_), std::move(certain)};
  }

 private:
  /// The lookaheads of a kernel item, or Follow of a goto.
  struct Node {
    State state;
    Item item;
    Goto follow_of;
  };

  TerminalView read_set(Set follow) const {
    return reads_.after_goto_into(
        automaton_.core(automaton_.edge(nodes_[follow].follow_of).target));
  }

  /// If a symbol derives itself, Follow sets of one state depend on each other in a cycle. Maps
  /// each set to a representative of its strongly connected component.
  IdVector<Set, Set> follow_components() const {
    Jagged<Set, Set> within_states;
    for (const Set set : nodes_.ids()) {
      for (const Set source : edges_[set]) {
        if (nodes_[set].follow_of && nodes_[source].follow_of) within_states.append(source);
      }
      within_states.finish_row();
    }
    return component_names(within_states);
  }

  /// The lookaheads that each set has on every path. They are the greatest solution of the LALR
  /// equations, with a kernel item taking the intersection over its predecessors instead of the
  /// union. That is sound by induction on a path's length, provided that edges within a cycle of
  /// Follow sets are ignored: otherwise two sets could each keep a terminal only because the other
  /// has it.
  BitMatrix<Set, Terminal> certain_parts(BitMatrix<Set, Terminal> sets) const {
    const IdVector<Set, Set> component = follow_components();
    const Jagged<Set, Set> dependents = reversed(edges_);
    IdVector<Set, bool> queued(nodes_.size(), true);
    // With sources before the sets that depend on them, only a cycle needs a second round.
    std::vector<Set> round;
    for_each_component(edges_, [&](std::span<const Set> members) {
      round.insert(round.end(), members.rbegin(), members.rend());
    });
    std::vector<Set> next_round;
    TerminalSet scratch(grammar_.terminal_count());
    const BitRef<Terminal> value = *scratch;
    for (; !round.empty(); round = std::exchange(next_round, {})) {
      for (const Set set : round) {
        queued[set] = false;
        if (nodes_[set].follow_of) {
          value.assign(read_set(set));
          for (const Set source : edges_[set]) {
            if (component[source] != component[set]) value.unite(sets[source]);
          }
        } else {
          value.assign(sets[set]);
          for (const Set source : edges_[set]) value.intersect(sets[source]);
        }
        if (value == sets[set]) continue;
        sets[set].assign(value);
        for (const Set dependent : dependents[set]) {
          if (!queued[dependent]) next_round.push_back(dependent);
          queued[dependent] = true;
        }
      }
    }
    return sets;
  }

  /// Such a state has no successor, so no walk passes through it. Most shifts lead to one.
  bool only_reduces(State state) const {
    return automaton_.gotos(state).empty() && !automaton_.has_shifts(state) &&
           automaton_.consistent(state);
  }

  /// A closure item has the lookaheads that follow the goto on its left side.
  Set set_of(State state, Item item) {
    const Rule rule = grammar_.rule(item);
    if (item == grammar_.first_item(rule) && !grammar_.accepts(rule)) {
      const Goto id = automaton_.find_goto(state, grammar_.lhs(rule));
      if (!follows_[id]) follows_[id] = nodes_.push_back({state, Item(), id});
      return follows_[id];
    }
    Set& set = kernel_sets_[state][automaton_.kernel_position(state, item)];
    if (!set) set = nodes_.push_back({state, item, Goto()});
    return set;
  }

  void add_edges(Node node, const Passable& passable) {
    if (node.follow_of) {
      for (const Item item : automaton_.kernel(automaton_.edge(node.follow_of).target)) {
        if (grammar_.nullable_rest(item)) edges_.append(set_of(node.state, item - 1));
      }
    } else {
      for (const State from : predecessors_[node.state]) {
        if (!passable || passable(from, node.state)) edges_.append(set_of(from, node.item - 1));
      }
    }
    edges_.finish_row();
  }

  const Grammar& grammar_;
  const Automaton& automaton_;
  const ReadSets& reads_;
  Jagged<State, State> predecessors_;
  IdVector<Set, Node> nodes_;
  Jagged<Set, Set> edges_;
  IdVector<Goto, Set> follows_;
  Jagged<State, Set> kernel_sets_;
};

}  // namespace

Lookaheads lr0_lookaheads(const Grammar& grammar, const Automaton& automaton, Demand demand) {
  const Set everything(0);
  BitMatrix<Set, Terminal> sets(1, grammar.terminal_count());
  for (const Item item : IdRange<Item>(grammar.item_count())) {
    if (const Terminal used = grammar.terminal(grammar.next(item))) sets[everything].insert(used);
  }
  return {std::move(sets),
          assign_sets(grammar, automaton, demand, [&](State, Rule) { return everything; })};
}

Lookaheads slr_lookaheads(const Grammar& grammar, const Automaton& automaton, Demand demand) {
  const NonterminalSets follow = follow_sets(grammar, first_sets(grammar));
  BitMatrix<Set, Terminal> sets(grammar.nonterminal_count(), grammar.terminal_count());
  for (const Nonterminal lhs : grammar.nonterminals()) sets[Set(lhs.index())].assign(follow[lhs]);
  return {std::move(sets), assign_sets(grammar, automaton, demand, [&](State, Rule rule) {
            return Set(grammar.lhs(rule).index());
          })};
}

Lookaheads lalr_lookaheads(const Grammar& grammar, const Automaton& automaton,
                           const ReadSets& reads, Demand demand, Certainty certainty,
                           const Passable& passable) {
  return LalrSolver(grammar, automaton, reads).solve(demand, certainty, passable);
}

}  // namespace anoa
