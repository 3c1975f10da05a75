// How to write a DFA's states as code, in any language that has jumps.
//
// The byte NUL marks the end of the buffer, so in the plan no state has a move on it.
#pragma once

#include "pattern/dfa.hpp"

namespace anoa {

struct DirectState {
  DfaState state;
  /// Tried first. A test whose target is the dead state ends the match.
  std::vector<Dfa::Move> tests;
  /// Where the remaining bytes lead.
  DfaState otherwise = kDeadState;
  /// Then `otherwise` is not a target, but a state that treats the remaining bytes the same.
  bool defers = false;
  /// The bytes on which the state stays where it is.
  ByteSet loop;
  /// It accepts and may move to a state that does not, so it notes its position for backing up.
  bool marks = false;
};

/// The states that are likeliest to be reached, the likeliest first, until they hold about `budget`
/// tests. The first two entries count as the likeliest.
std::vector<DirectState> plan_direct_code(const Dfa& dfa, std::span<const Entry> entries,
                                          std::size_t budget);

}  // namespace anoa
