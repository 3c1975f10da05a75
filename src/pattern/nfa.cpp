#include "pattern/nfa.hpp"

namespace anoa {
namespace {

class NfaBuilder {
 public:
  NfaBuilder(const Patterns& patterns, Direction direction, Goal goal,
             IdVector<NfaState, Nfa::State>& states)
      : patterns_(patterns), direction_(direction), goal_(goal), states_(states) {}

  NfaState build(Pattern whole) {
    const NfaState start = leading(whole, new_state());
    while (!pending_.empty()) {
      const Piece piece = pending_.back();
      pending_.pop_back();
      fill(piece);
    }
    return start;
  }

 private:
  /// The state `entry` is still to be made, so that it matches `pattern` and goes on to `exit`.
  struct Piece {
    Pattern pattern;
    NfaState entry;
    NfaState exit;
  };

  NfaState new_state() { return states_.push_back({goal_}); }
  NfaState fork(NfaState next, NfaState other) {
    return states_.push_back({.goal = goal_, .next = next, .other = other});
  }
  /// A state that matches `pattern` and goes on to `exit`.
  NfaState leading(Pattern pattern, NfaState exit) {
    return pending_.emplace_back(Piece{pattern, new_state(), exit}).entry;
  }

  void fill(const Piece& piece) {
    const Patterns::Node& node = patterns_[piece.pattern];
    const std::span<const Pattern> parts = patterns_.parts(piece.pattern);
    NfaState next = piece.exit;
    switch (node.kind) {
      case Patterns::Kind::bytes: states_[piece.entry].set = node.set; break;
      case Patterns::Kind::sequence:
        for (std::size_t i = 0; i < parts.size(); ++i) {
          next = leading(parts[direction_ == Direction::forwards ? parts.size() - 1 - i : i], next);
        }
        break;
      case Patterns::Kind::choice:
        next = leading(parts[0], piece.exit);
        for (const Pattern part : parts.subspan(1)) next = fork(next, leading(part, piece.exit));
        break;
      case Patterns::Kind::repetition: next = repeating(parts[0], node.rounds, piece.exit); break;
    }
    states_[piece.entry].next = next;
  }

  NfaState repeating(Pattern part, Bounds rounds, NfaState exit) {
    NfaState next = exit;
    if (rounds.most == Bounds::kUnbounded) {
      const NfaState again = fork(exit, {});
      const NfaState body = leading(part, again);
      states_[again].other = body;
      next = rounds.least == 0 ? again : body;
      rounds.least -= std::min(rounds.least, 1U);
    } else {
      // a{0,3} is (a(a(a)?)?)?, whose sets of states stay small, unlike those of a?a?a?.
      for (std::uint32_t i = rounds.least; i < rounds.most; ++i) {
        next = fork(leading(part, next), exit);
      }
    }
    for (std::uint32_t i = 0; i < rounds.least; ++i) next = leading(part, next);
    return next;
  }

  const Patterns& patterns_;
  Direction direction_;
  Goal goal_;
  IdVector<NfaState, Nfa::State>& states_;
  std::vector<Piece> pending_;
};

}  // namespace

Goal Nfa::add(const Patterns& patterns, Pattern pattern, Direction direction) {
  return starts_.push_back(
      NfaBuilder(patterns, direction, Goal(starts_.size()), states_).build(pattern));
}

}  // namespace anoa
