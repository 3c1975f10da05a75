// Phase 2 of IELR(1): for each LALR state, how its kernel lookaheads bear on conflicts further on.
#pragma once

#include <vector>

#include "lr/contests.hpp"
#include "lr/goto_follows.hpp"

namespace anoa {

/// A contest of the LALR automaton, seen from a state on a path into it: the paper's inadequacy
/// contribution matrix. Each of the contest's candidates is either always among the actions, or is
/// there when one of some kernel items has the contest's terminal as a lookahead.
class Annotation {
 public:
  /// `words` are the contest, and for each candidate a flag for "always" and its kernel items.
  Annotation(std::span<const Word> words, std::size_t kernel_size)
      : words_(words), stride_(1 + words_for(kernel_size)) {}

  ContestId contest() const { return ContestId(words_[0]); }
  std::size_t candidate_count() const { return (words_.size() - 1) / stride_; }
  bool always(std::size_t candidate) const { return words_[1 + (candidate * stride_)] != 0; }
  BitView<KernelPosition> kernel_items(std::size_t candidate) const {
    return BitView<KernelPosition>(words_.subspan(2 + (candidate * stride_), stride_ - 1));
  }

 private:
  std::span<const Word> words_;
  std::size_t stride_;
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
