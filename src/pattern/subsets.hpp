// From an NFA to a DFA, by the subset construction (Rabin and Scott, 1959).
#pragma once

#include <exception>

#include "pattern/dfa.hpp"

namespace anoa {

/// The limits on a DFA. Both rise with the size of its NFA, so a long list of words always fits.
struct DfaLimits {
  static constexpr std::size_t kStatesPerNfaState = 4;
  /// The sets of NFA states hold at most this many for each DFA state that is allowed.
  static constexpr std::size_t kMembersPerState = 400;

  std::size_t states = 100'000;
};

struct DfaTooLarge : std::exception {
  DfaTooLarge(Goal goal, std::size_t count) : culprit(goal), built(count) {}

  /// The goal that tells most of the states apart.
  Goal culprit;
  std::size_t built;
};

/// Each outcome lists all the goals that match. Throws `DfaTooLarge`.
Dfa determinize(const Patterns& patterns, const Nfa& nfa, const Jagged<Entry, Goal>& entries,
                DfaLimits limits = {});

}  // namespace anoa
