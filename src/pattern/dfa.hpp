// A deterministic automaton over bytes.
#pragma once

#include <string>

#include "pattern/nfa.hpp"

namespace anoa {

using DfaState = Id<struct DfaStateTag>;
using ByteClass = Id<struct ByteClassTag>;
/// A place to start from, with its own choice of goals. In lex, a start condition has two.
using Entry = Id<struct EntryTag>;
/// The goals that a state accepts, the winner first.
using Outcome = Id<struct OutcomeTag>;

/// It accepts nothing, and goes to itself on every byte.
inline constexpr DfaState kDeadState(0);
inline constexpr Outcome kNoMatch(0);

struct Dfa {
  struct Move {
    DfaState target;
    ByteSet bytes;
  };

  /// One for each target but the dead state. Most states have few: within a keyword, there are two.
  Jagged<DfaState, Move> moves;
  IdVector<DfaState, Outcome> outcome;
  Jagged<Outcome, Goal> goals;
  IdVector<Entry, DfaState> starts;

  IdRange<DfaState> states() const { return outcome.ids(); }
  DfaState next(DfaState state, Byte byte) const;
  bool accepts(DfaState state) const { return outcome[state] != kNoMatch; }
  /// Nothing if the state does not accept.
  Goal winner(DfaState state) const { return accepts(state) ? goals[outcome[state]][0] : Goal(); }
  /// Whether no byte can make a match longer.
  bool is_final(DfaState state) const { return moves[state].empty(); }
  /// The bytes on which the state has a move.
  ByteSet live_bytes(DfaState state) const;
  /// The bytes that lead the two states to different states.
  ByteSet differences(DfaState first, DfaState second) const;
  /// The target of the most bytes, or the dead state if there is no move. A state within a keyword
  /// mostly leads to that of names, and has much the same moves.
  DfaState commonest_target(DfaState state) const;
};

/// Adds a move to those of one state, or widens the one that has its target.
void add_move(std::vector<Dfa::Move>& moves, const Dfa::Move& move);

/// The coarsest classes of bytes that every state treats alike, in the order of their lowest bytes.
struct ByteClasses {
  explicit ByteClasses(const Dfa& dfa);

  std::size_t size() const { return bytes_of.size(); }
  /// The classes that make up `bytes`, in order.
  std::vector<ByteClass> within(const ByteSet& bytes) const;

  std::array<ByteClass, kByteCount> class_of;
  IdVector<ByteClass, ByteSet> bytes_of;
  ByteSet firsts;  // The lowest byte of each class.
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
    const ByteSet* bytes = nullptr;
  };

  IdVector<DfaState, Step> steps_;
  std::vector<DfaState> reached_;
};

/// `text` as a quoted string of a pattern, shortened if it is long.
std::string quoted_sample(std::string_view text);

}  // namespace anoa
