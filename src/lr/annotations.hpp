// Phase 2 of IELR(1): for each LALR state, how its kernel lookaheads bear on conflicts further on.
#pragma once

#include <vector>

#include "lr/contests.hpp"
#include "lr/goto_follows.hpp"

namespace anoa {

/// Where the parts of an annotation lie. An annotation is a flat array of words, so that equal ones
/// can be found by hashing. It holds its state, its contest, and then for each of the contest's
/// candidate actions a flag for "always" and a set of kernel items.
class AnnotationLayout {
 public:
  static constexpr std::size_t kState = 0;
  static constexpr std::size_t kContest = 1;

  explicit AnnotationLayout(std::size_t kernel_size) : set_words_(words_for(kernel_size)) {}

  std::size_t word_count(std::size_t candidates) const { return start_of(candidates); }
  std::size_t candidate_count(std::size_t words) const {
    return (words - kHeaderWords) / (kFlagWords + set_words_);
  }
  template <class W>
  W& always(std::span<W> words, std::size_t candidate) const {
    return words[start_of(candidate)];
  }
  template <class W>
  std::span<W> kernel_items(std::span<W> words, std::size_t candidate) const {
    return words.subspan(start_of(candidate) + kFlagWords, set_words_);
  }

 private:
  static constexpr std::size_t kHeaderWords = 2;
  static constexpr std::size_t kFlagWords = 1;

  std::size_t start_of(std::size_t candidate) const {
    return kHeaderWords + (candidate * (kFlagWords + set_words_));
  }

  std::size_t set_words_;
};

/// A contest of the LALR automaton, seen from a state on a path into it: the paper's inadequacy
/// contribution matrix. Each of the contest's candidates is either always among the actions, or is
/// there when one of some kernel items has the contest's terminal as a lookahead.
class Annotation {
 public:
  Annotation(std::span<const Word> words, AnnotationLayout layout)
      : words_(words), layout_(layout) {}

  ContestId contest() const { return ContestId(words_[AnnotationLayout::kContest]); }
  std::size_t candidate_count() const { return layout_.candidate_count(words_.size()); }
  bool always(std::size_t candidate) const { return layout_.always(words_, candidate) != 0; }
  BitView<KernelPosition> kernel_items(std::size_t candidate) const {
    return BitView<KernelPosition>(layout_.kernel_items(words_, candidate));
  }

 private:
  std::span<const Word> words_;
  AnnotationLayout layout_;
};

/// All that phases 0 and 1 know of the LALR automaton.
struct LalrAnalysis {
  const Grammar& grammar;
  const Automaton& automaton;
  const Lookaheads& lookaheads;
  const Contests& contests;
  GotoFollows& follows;
  Parsing parsing;
};

/// Holds only annotations on which the outcome depends. One whose dominant contribution is
/// split-stable, being the same however the state is split, is dropped.
class Annotations {
 public:
  explicit Annotations(const LalrAnalysis& lalr);

  bool empty() const { return of_state_.values().empty(); }
  std::span<const Annotation> operator[](State state) const { return of_state_[state]; }

  Annotations(const Annotations&) = delete;
  Annotations& operator=(const Annotations&) = delete;

 private:
  Jagged<Id<struct AnnotationTag>, Word> words_;  // What the annotations point into.
  Jagged<State, Annotation> of_state_;
};

}  // namespace anoa
