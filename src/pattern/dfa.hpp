// A deterministic automaton over classes of bytes.
#pragma once

#include <string>

#include "pattern/nfa.hpp"

namespace anoa {

using DfaState = Id<struct DfaStateTag>;
/// Bytes that every state treats alike.
using ByteClass = Id<struct ByteClassTag>;
/// A place to start from, with its own choice of goals. In lex, a start condition has two.
using Entry = Id<struct EntryTag>;
/// The goals that a state accepts, the winner first.
using Outcome = Id<struct OutcomeTag>;

/// It accepts nothing, and goes to itself on every byte.
inline constexpr DfaState kDeadState(0);
inline constexpr Outcome kNoMatch(0);

struct Dfa {
  std::array<ByteClass, kByteCount> class_of;
  IdVector<ByteClass, ByteSet> bytes_of;
  /// A row for each state, with a cell for each class.
  std::vector<DfaState> cells;
  IdVector<DfaState, Outcome> outcome;
  Jagged<Outcome, Goal> goals;
  IdVector<Entry, DfaState> starts;

  IdRange<DfaState> states() const { return outcome.ids(); }
  std::span<const DfaState> row(DfaState state) const {
    return std::span(cells).subspan(state.index() * bytes_of.size(), bytes_of.size());
  }
  DfaState next(DfaState state, Byte byte) const { return row(state)[class_of.at(byte).index()]; }
  bool accepts(DfaState state) const { return outcome[state] != kNoMatch; }
  /// Nothing if the state does not accept.
  Goal winner(DfaState state) const { return accepts(state) ? goals[outcome[state]][0] : Goal(); }
  /// Whether no byte can make a match longer.
  bool is_final(DfaState state) const;

  struct Move {
    DfaState target;
    ByteSet bytes;
  };
  /// One for each target but the dead state, in the order of their lowest bytes.
  std::vector<Move> moves(DfaState state) const;
};

/// For each state that some entries lead to, a shortest text that leads there.
class ShortestTexts {
 public:
  ShortestTexts(const Dfa& dfa, std::span<const Entry> entries);

  /// The states that a text leads to which is not empty, the nearest first.
  const std::vector<DfaState>& reached() const { return reached_; }
  std::string text_of(DfaState state) const;
  Entry entry_of(DfaState state) const { return steps_[state].entry; }

 private:
  struct Step {
    Entry entry;
    DfaState from;  // Nothing for the first byte.
    Byte byte = 0;
  };

  IdVector<DfaState, Step> steps_;
  std::vector<DfaState> reached_;
};

}  // namespace anoa
