#include "lr/split.hpp"

namespace anoa {
namespace {

/// Only transitions into annotated states are ever looked at, and only the lookaheads that some
/// annotation asks about are kept.
class Splitter {
 public:
  Splitter(const LalrAnalysis& lalr, const Annotations& annotations, const Budget& budget)
      : lalr_(lalr),
        annotations_(annotations),
        budget_(budget),
        sets_(0, lalr.grammar.terminal_count()),
        filters_(lalr.automaton.state_count()) {
    const Automaton& automaton = lalr.automaton;
    IdVector<State, bool> annotated(automaton.state_count());
    std::size_t largest_kernel = 0;
    for (const State state : automaton.states()) {
      annotated[state] = !annotations[state].empty();
      isocores_.push_back({.original = state, .next = state});
      if (!annotated[state]) continue;
      largest_kernel = std::max(largest_kernel, automaton.kernel(state).size());
      filters_[state] = make_filter(state);
    }
    incoming_ = sets_.add_rows(largest_kernel);
    lalr_successors_ = automaton.successors_among(annotated);
    successors_ = lalr_successors_;
  }

  StateCopies split() && {
    for (State state(0); state.index() < isocores_.size(); state = state + 1) {
      for (std::uint32_t i = 0; i < successors_[state].size(); ++i) {
        work_.push_back({state, i, false});
        run();
      }
      isocores_[state].expanded = true;
    }

    StateCopies copies;
    for (const State state : isocores_.ids()) {
      const State original = isocores_[state].original;
      copies.originals.push_back(original);
      for (const State target : successors_[state]) {
        if (target != isocores_[target].original) copies.redirections.append(target);
      }
      copies.redirections.finish_row();
    }
    return copies;
  }

 private:
  /// The first of consecutive rows of `sets_`, one for each kernel item.
  using Rows = Id<struct SplitRowTag>;

  struct Isocore {
    State original;
    State next;            // The isocores of a state form a ring.
    Rows lookaheads = {};  // None until a first transition has been recomputed into it.
    bool expanded = false;
  };

  /// A transition whose target is to be chosen again.
  struct Task {
    State from;
    std::uint32_t position;
    bool and_the_rest;
  };

  /// The paper's lookahead_set_filters.
  Rows make_filter(State state) {
    const Rows filter = sets_.add_rows(lalr_.automaton.kernel(state).size());
    for (const Annotation& annotation : annotations_[state]) {
      const Terminal terminal = lalr_.contests.all[annotation.contest()].terminal;
      for (std::size_t i = 0; i < annotation.candidate_count(); ++i) {
        for (const KernelPosition position : annotation.kernel_items(i)) {
          sets_[filter + position.index()].insert(terminal);
        }
      }
    }
    return filter;
  }

  /// The paper's compute_state and merge_lookaheads call each other; this is their stack.
  void run() {
    while (!work_.empty()) {
      const Task task = work_.back();
      work_.pop_back();
      if (task.and_the_rest && task.position + 1 < successors_[task.from].size()) {
        work_.push_back({task.from, task.position + 1, true});
      }
      compute_state(task.from, task.position);
    }
  }

  void compute_state(State from, std::uint32_t position) {
    const State current = successors_[from][position];
    const State original = isocores_[current].original;
    const std::size_t kernel_size = lalr_.automaton.kernel(original).size();
    propagate_lookaheads(from, original);

    State target = current;
    while (!is_compatible(target)) {
      target = isocores_[target].next != current ? isocores_[target].next : add_isocore(target);
    }
    successors_[from][position] = target;

    if (!isocores_[target].lookaheads) isocores_[target].lookaheads = sets_.add_rows(kernel_size);
    bool grew = false;
    for (std::size_t i = 0; i < kernel_size; ++i) {
      const BitRef<Terminal> lookaheads = sets_[isocores_[target].lookaheads + i];
      grew = grew || !lookaheads.includes(sets_[incoming_ + i]);
      lookaheads.unite(sets_[incoming_ + i]);
    }
    // A state that the main loop has yet to reach will pass its lookaheads on then.
    const bool passed_on = isocores_[target].expanded || target == current_expansion();
    if (grew && passed_on && !successors_[target].empty()) work_.push_back({target, 0, true});
  }

  State current_expansion() {
    while (isocores_[expanding_].expanded) expanding_ = expanding_ + 1;
    return expanding_;
  }

  State add_isocore(State after) {
    const State original = isocores_[after].original;
    const State added = isocores_.push_back({.original = original, .next = isocores_[after].next});
    isocores_[after].next = added;
    successors_.add_row(lalr_successors_[original]);
    budget_.check("IELR(1)", isocores_.size());
    return added;
  }

  /// Sets `incoming_` to the lookaheads that `from` gives the kernel of `successor`.
  void propagate_lookaheads(State from, State successor) {
    const Isocore source = isocores_[from];
    const std::span<const Item> kernel = lalr_.automaton.kernel(successor);
    for (std::size_t i = 0; i < kernel.size(); ++i) {
      const BitRef<Terminal> lookaheads = sets_[incoming_ + i];
      const TerminalView filter = sets_[filters_[successor] + i];
      lookaheads.clear();
      if (filter.empty()) continue;
      const LookaheadSources sources = lalr_.follows.of_item(source.original, kernel[i] - 1);
      if (!sources.always.words().empty()) lookaheads.assign(sources.always);
      for (const KernelPosition position : sources.kernel_items) {
        lookaheads.unite(
            lalr_.lookaheads.certain_of_kernel_item(source.original, position.index()));
        if (source.lookaheads) lookaheads.unite(sets_[source.lookaheads + position.index()]);
      }
      lookaheads.intersect(filter);
    }
  }

  /// Whether, for every annotation, `state` and `incoming_` resolve alike or one has no action.
  bool is_compatible(State state) {
    const Isocore isocore = isocores_[state];
    if (!isocore.lookaheads) return true;
    return std::ranges::all_of(annotations_[isocore.original], [&](Annotation annotation) {
      contributions(annotation, isocore.lookaheads, present_);
      contributions(annotation, incoming_, arriving_);
      if (present_.empty() || arriving_.empty() || present_ == arriving_) return true;
      const Terminal terminal = lalr_.contests.all[annotation.contest()].terminal;
      return std::ranges::equal(
          decisive_actions(lalr_.grammar, terminal, present_, lalr_.parsing),
          decisive_actions(lalr_.grammar, terminal, arriving_, lalr_.parsing));
    });
  }

  void contributions(Annotation annotation, Rows lookaheads, Cell& cell) const {
    const Contest& contest = lalr_.contests.all[annotation.contest()];
    cell.clear();
    for (std::size_t i = 0; i < annotation.candidate_count(); ++i) {
      bool made = annotation.always(i);
      for (const KernelPosition position : annotation.kernel_items(i)) {
        made = made || sets_[lookaheads + position.index()].contains(contest.terminal);
      }
      if (made) cell.add(contest.candidates.actions()[i]);
    }
  }

  const LalrAnalysis& lalr_;
  const Annotations& annotations_;
  const Budget& budget_;
  BitMatrix<Rows, Terminal> sets_;
  IdVector<State, Rows> filters_;
  Rows incoming_;
  IdVector<State, Isocore> isocores_;
  Jagged<State, State> lalr_successors_;  // The annotated ones.
  Jagged<State, State> successors_;       // The same for each isocore, as now chosen.
  State expanding_ = kStartState;
  std::vector<Task> work_;
  Cell present_;
  Cell arriving_;
};

}  // namespace

StateCopies split_states(const LalrAnalysis& lalr, const Annotations& annotations,
                         const Budget& budget) {
  return Splitter(lalr, annotations, budget).split();
}

}  // namespace anoa
