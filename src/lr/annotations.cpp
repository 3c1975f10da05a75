#include "lr/annotations.hpp"

#include "base/digraph.hpp"
#include "base/interner.hpp"

namespace anoa {
namespace {

using AnnotationId = Id<AnnotationTag>;

State state_of(std::span<const Word> words) { return State(words[AnnotationLayout::kState]); }

Annotation view_of(std::span<const Word> words, const Automaton& automaton) {
  return {words, AnnotationLayout(automaton.kernel(state_of(words)).size())};
}

class Annotator {
 public:
  explicit Annotator(const LalrAnalysis& lalr) : lalr_(lalr) {}

  Jagged<AnnotationId, Word> annotate() && {
    const Automaton& automaton = lalr_.automaton;
    for (const State state : automaton.states()) {
      for (const ContestId contest : lalr_.contests.of_state[state]) {
        if (varies(state, lalr_.contests.all[contest].terminal)) {
          annotate_manifestation(state, contest);
        }
      }
    }
    if (found_.size() == 0) return {};

    IdVector<State, bool> on_a_lane(automaton.state_count());
    for (const State state : automaton.states()) {
      on_a_lane[state] = std::ranges::any_of(lalr_.lookaheads.of_kernel_items[state],
                                             [](auto set) { return static_cast<bool>(set); });
    }
    const Jagged<State, State> predecessors = reversed(automaton.successors_among(on_a_lane));
    // A lane is a path along which lookaheads reach a conflict. Each annotation is passed back to
    // the predecessors only once, so the walk ends even if a lane has a cycle.
    std::vector<Word> current;
    for (AnnotationId id(0); id.index() < found_.size(); id = id + 1) {
      current.assign(found_[id].begin(), found_[id].end());
      const State state = state_of(current);
      for (const State predecessor : predecessors[state]) {
        annotate_predecessor(predecessor, state, view_of(current, automaton));
      }
    }
    return std::move(found_).sequences();
  }

 private:
  /// Whether some reduction may have the terminal on one path into the state and not on another.
  bool varies(State state, Terminal terminal) const {
    const Lookaheads& lookaheads = lalr_.lookaheads;
    return std::ranges::any_of(lalr_.automaton.reductions(state), [&](Reduction reduction) {
      return lookaheads[reduction].contains(terminal) &&
             !lookaheads.certain[lookaheads.of_reductions[reduction]].contains(terminal);
    });
  }

  void annotate_manifestation(State state, ContestId id) {
    begin(state, id);
    const std::span<const Action> candidates = lalr_.contests.all[id].candidates.actions();
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (candidates[i].is_shift()) {
        set_always(i);
      } else {
        add_sources(i, lalr_.grammar.last_item(candidates[i].rule));
      }
    }
    finish();
  }

  void annotate_predecessor(State state, State successor, Annotation later) {
    begin(state, later.contest());
    const std::span<const Item> kernel = lalr_.automaton.kernel(successor);
    for (std::size_t i = 0; i < later.candidate_count(); ++i) {
      if (later.always(i)) set_always(i);
      for (const KernelPosition position : later.kernel_items(i)) {
        if (!add_sources(i, kernel[position.index()] - 1)) break;
      }
    }
    finish();
  }

  void begin(State state, ContestId id) {
    state_ = state;
    contest_ = &lalr_.contests.all[id];
    layout_ = AnnotationLayout(lalr_.automaton.kernel(state).size());
    words_.assign(layout_.word_count(contest_->candidates.actions().size()), 0);
    words_[AnnotationLayout::kState] = state.index();
    words_[AnnotationLayout::kContest] = id.index();
  }

  BitRef<KernelPosition> kernel_items(std::size_t candidate) {
    return BitRef<KernelPosition>(layout_.kernel_items(std::span(words_), candidate));
  }

  void set_always(std::size_t candidate) {
    layout_.always(std::span(words_), candidate) = 1;
    kernel_items(candidate).clear();
  }

  /// Lets the candidate depend on the lookaheads of `item`. False if that makes it "always".
  bool add_sources(std::size_t candidate, Item item) {
    const LookaheadSources sources = lalr_.follows.of_item(state_, item);
    if (sources.always_has(contest_->terminal)) {
      set_always(candidate);
      return false;
    }
    for (const KernelPosition position : sources.kernel_items) {
      if (lalr_.lookaheads.certain_of_kernel_item(state_, position.index())
              .contains(contest_->terminal)) {
        set_always(candidate);
        return false;
      }
      // No split can give an item a lookahead that LALR does not.
      if (lalr_.lookaheads.of_kernel_item(state_, position.index()).contains(contest_->terminal)) {
        kernel_items(candidate).insert(position);
      }
    }
    return true;
  }

  void finish() {
    if (!split_stable(view_of(words_, lalr_.automaton))) found_.intern(words_);
  }

  /// Whether every choice of the potential contributions resolves alike. The policy is
  /// merge-stable, so it is enough to try them one at a time.
  bool split_stable(Annotation annotation) {
    const std::span<const Action> candidates = contest_->candidates.actions();
    outcome_.clear();
    const auto agrees_with = [&](Action potential) {
      cell_.clear();
      for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (annotation.always(i) || candidates[i] == potential) cell_.add(candidates[i]);
      }
      const auto chosen = decisive_actions(lalr_.grammar, contest_->terminal, cell_, lalr_.parsing);
      if (outcome_.empty()) outcome_.assign(chosen.begin(), chosen.end());
      return std::ranges::equal(outcome_, chosen);
    };
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (!annotation.kernel_items(i).empty() && !agrees_with(candidates[i])) return false;
    }
    // Having no action is an outcome too: later states must learn whether there is one.
    return outcome_.empty() || agrees_with(Action());
  }

  const LalrAnalysis& lalr_;
  Interner<AnnotationId, Word> found_;

  // The annotation being made.
  State state_;
  const Contest* contest_ = nullptr;
  AnnotationLayout layout_{0};
  std::vector<Word> words_;

  // Scratch space.
  Cell cell_;
  std::vector<Action> outcome_;
};

}  // namespace

Annotations::Annotations(const LalrAnalysis& lalr) : words_(Annotator(lalr).annotate()) {
  std::vector<std::pair<State, AnnotationId>> owners;
  for (const AnnotationId id : words_.ids()) owners.emplace_back(state_of(words_[id]), id);
  const Jagged<State, AnnotationId> ids(lalr.automaton.state_count(), owners);
  for (const State state : ids.ids()) {
    for (const AnnotationId id : ids[state]) of_state_.append(view_of(words_[id], lalr.automaton));
    of_state_.finish_row();
  }
}

}  // namespace anoa
