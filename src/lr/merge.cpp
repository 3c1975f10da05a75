#include "lr/merge.hpp"

namespace anoa {
namespace {

/// Keeps classes of merged states. A class's first member represents it, and holds the union of
/// all its members' lookaheads.
class Merger {
 public:
  Merger(const Grammar& grammar, const Automaton& automaton, const Lookaheads& lookaheads,
         const Jagged<State, State>& successors, Parsing parsing)
      : grammar_(grammar),
        automaton_(automaton),
        successors_(successors),
        parsing_(parsing),
        lookaheads_{lookaheads.sets, lookaheads.of_reductions},
        disputed_(grammar.terminal_count()) {
    for (const State state : automaton.states()) leaders_.push_back(state);
  }

  /// Merges two states, and so their successors. If any pair is incompatible, it changes nothing.
  bool try_merge(State first, State second) {
    const std::size_t old_rows = lookaheads_.sets.rows();
    joined_.clear();
    replaced_.clear();
    for (due_.assign(1, {first, second}); !due_.empty();) {
      const State one = std::min(leader(due_.back().first), leader(due_.back().second));
      const State other = std::max(leader(due_.back().first), leader(due_.back().second));
      due_.pop_back();
      if (one == other) continue;
      if (!compatible(one, other)) {
        undo(old_rows);
        return false;
      }
      join(one, other);
    }
    return true;
  }

  State leader(State state) const {
    while (leaders_[state] != state) state = leaders_[state];
    return state;
  }
  std::size_t steps() const { return steps_; }

  Analysis result() && {
    IdVector<State, State> renamed(automaton_.state_count());
    Lookaheads kept{std::move(lookaheads_.sets)};
    std::size_t count = 0;
    for (const State state : automaton_.states()) {
      renamed[state] = leader(state) == state ? State(count++) : renamed[leader(state)];
      if (leader(state) != state) continue;
      for (const Reduction reduction : automaton_.reductions(state)) {
        kept.of_reductions.push_back(lookaheads_.of_reductions[reduction]);
      }
    }
    Automaton automaton = renumbered(automaton_, renamed);
    Contests contests = find_contests(grammar_, automaton, kept);
    return {std::move(automaton), std::move(kept), std::move(contests)};
  }

 private:
  void fill(Cell& cell, State state, Terminal terminal) const {
    cell.clear();
    if (automaton_.shift_target(state, terminal)) cell.add(Action::shift());
    for (const Reduction reduction : automaton_.reductions(state)) {
      if (lookaheads_[reduction].contains(terminal)) {
        cell.add(Action::reduce(automaton_.rule(reduction)));
      }
    }
  }

  /// The policy is merge-stable, so cells that resolve alike can be united.
  bool compatible(State one, State other) {
    ++steps_;
    if (automaton_.consistent(one)) return true;
    disputed_->clear();
    for (std::size_t i = 0; i < automaton_.reductions(one).size(); ++i) {
      const TerminalView ours = lookaheads_[automaton_.reductions(one)[i]];
      const TerminalView theirs = lookaheads_[automaton_.reductions(other)[i]];
      disputed_->unite_difference(ours, theirs);
      disputed_->unite_difference(theirs, ours);
    }
    for (const Terminal terminal : *disputed_) {
      fill(ours_, one, terminal);
      fill(theirs_, other, terminal);
      if (ours_.empty() || theirs_.empty()) continue;
      if (!std::ranges::equal(decisive_actions(grammar_, terminal, ours_, parsing_),
                              decisive_actions(grammar_, terminal, theirs_, parsing_))) {
        return false;
      }
    }
    return true;
  }

  void join(State one, State other) {
    leaders_[other] = one;
    joined_.push_back(other);
    for (std::size_t i = 0; i < automaton_.reductions(one).size(); ++i) {
      const Reduction kept = automaton_.reductions(one)[i];
      if (!lookaheads_.has(kept)) continue;
      // Reductions can share a set, so the union needs its own.
      const Lookaheads::Set both = lookaheads_.sets.add_rows(1);
      lookaheads_.sets[both].assign(lookaheads_[kept]);
      lookaheads_.sets[both].unite(lookaheads_[automaton_.reductions(other)[i]]);
      replaced_.emplace_back(kept, std::exchange(lookaheads_.of_reductions[kept], both));
    }
    // Compatible states keep the same shifts.
    for (std::size_t i = 0; i < successors_[one].size(); ++i) {
      if (successors_[one][i] != successors_[other][i]) {
        due_.emplace_back(successors_[one][i], successors_[other][i]);
      }
    }
  }

  void undo(std::size_t old_rows) {
    for (const State state : joined_) leaders_[state] = state;
    for (; !replaced_.empty(); replaced_.pop_back()) {
      lookaheads_.of_reductions[replaced_.back().first] = replaced_.back().second;
    }
    lookaheads_.sets.keep_rows(old_rows);
  }

  const Grammar& grammar_;
  const Automaton& automaton_;
  const Jagged<State, State>& successors_;
  Parsing parsing_;
  Lookaheads lookaheads_;
  IdVector<State, State> leaders_;
  std::size_t steps_ = 0;

  // The attempt under way.
  std::vector<std::pair<State, State>> due_;
  std::vector<State> joined_;
  std::vector<std::pair<Reduction, Lookaheads::Set>> replaced_;

  // Scratch space.
  TerminalSet disputed_;
  Cell ours_;
  Cell theirs_;
};

/// For each state that has copies, its successors that have copies. No others can differ.
Jagged<State, State> split_successors(const Automaton& automaton,
                                      const Jagged<Core, State>& isocores,
                                      const Passable& passable) {
  const auto has_copies = [&](State state) { return isocores[automaton.core(state)].size() > 1; };
  Jagged<State, State> successors;
  for (const State state : automaton.states()) {
    if (has_copies(state)) {
      automaton.for_each_successor(state, [&](State target) {
        if (has_copies(target) && passable(state, target)) successors.append(target);
      });
    }
    successors.finish_row();
  }
  return successors;
}

}  // namespace

std::optional<Analysis> merge_states(const Grammar& grammar, const Analysis& split,
                                     const ReadSets& reads, Demand demand,
                                     const TableOptions& options) {
  const Automaton& automaton = split.automaton;
  const bool all_live = options.keep_unreachable_states;
  const IdVector<State, bool> live = all_live ? IdVector<State, bool>(automaton.state_count(), true)
                                              : reachable_states(automaton, split.contests);
  const Passable passable = [&](State from, State to) {
    const Terminal terminal = grammar.terminal(automaton.accessing_symbol(to));
    const Contest* contest = terminal && !all_live ? split.contests.find(from, terminal) : nullptr;
    return live[from] && (contest == nullptr || contest->survivors.contains(Action::shift()));
  };
  std::vector<std::pair<Core, State>> pairs;
  for (const State state : automaton.states()) {
    if (live[state]) pairs.emplace_back(automaton.core(state), state);
  }
  const Jagged<Core, State> isocores(automaton.parts().kernels.size(), pairs);
  const Jagged<State, State> successors = split_successors(automaton, isocores, passable);
  Merger merger(grammar, automaton,
                lalr_lookaheads(grammar, automaton, reads, demand, Certainty::unwanted, passable),
                successors, options.parsing);

  // Pairs are quadratic in the copies of a state, of which only contrived grammars have thousands.
  const std::size_t most_steps = 1'000'000 + (16 * automaton.state_count());
  bool merged = false;
  for (const Core core : isocores.ids()) {
    const std::span<const State> states = isocores[core];
    for (std::size_t later = 1; later < states.size() && merger.steps() < most_steps; ++later) {
      for (std::size_t earlier = 0;
           earlier < later && merger.leader(states[later]) == states[later]; ++earlier) {
        if (merger.leader(states[earlier]) == states[earlier]) {
          merged |= merger.try_merge(states[earlier], states[later]);
        }
      }
    }
  }
  return merged ? std::optional(std::move(merger).result()) : std::nullopt;
}

}  // namespace anoa
