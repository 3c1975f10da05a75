// The nondeterministic automaton of some patterns (Thompson, "Regular expression search
// algorithm", 1968).
#pragma once

#include "pattern/patterns.hpp"

namespace anoa {

/// One of the things that a scanner looks for. Of two that match a text, the lower one wins.
using Goal = Id<struct GoalTag>;
using NfaState = Id<struct NfaStateTag>;

enum class Direction : std::uint8_t { forwards, backwards };

class Nfa {
 public:
  /// With a `set`, a state goes to `next` on those bytes. Without, it goes to `next` and `other`,
  /// as far as it has them, on no input. A state with neither accepts its goal.
  struct State {
    Goal goal;
    ByteSetId set;
    NfaState next;
    NfaState other;

    bool accepts() const { return !next; }
  };

  /// Adds the next goal, whose states follow those of all earlier ones. It matches the texts of
  /// the pattern or, backwards, their reversals.
  Goal add(const Patterns& patterns, Pattern pattern, Direction direction = Direction::forwards);

  const State& operator[](NfaState state) const { return states_[state]; }
  NfaState start_of(Goal goal) const { return starts_[goal]; }
  std::size_t size() const { return states_.size(); }
  IdRange<Goal> goals() const { return starts_.ids(); }

 private:
  IdVector<NfaState, State> states_;
  IdVector<Goal, NfaState> starts_;
};

}  // namespace anoa
