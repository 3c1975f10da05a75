// A cell of the action table, and the one policy that settles its conflicts. Splitting, the table
// and the verifier all ask here.
#pragma once

#include <span>
#include <vector>

#include "grammar/grammar.hpp"

namespace anoa {

/// What a parser may do on a terminal. Where a shift leads is the automaton's business.
struct Action {
  enum class Kind : std::uint32_t { none, shift, reduce, error };

  Kind kind = Kind::none;
  Rule rule = {};

  static constexpr Action shift() { return {Kind::shift}; }
  static constexpr Action reduce(Rule rule) { return {Kind::reduce, rule}; }
  /// The error that `%nonassoc` asks for. Unlike `none`, no default reduction may replace it.
  static constexpr Action error() { return {Kind::error}; }

  bool is_shift() const { return kind == Kind::shift; }
  bool is_reduce() const { return kind == Kind::reduce; }
  bool is_error() const { return kind == Kind::error; }
  explicit operator bool() const { return kind != Kind::none; }
  auto operator<=>(const Action&) const = default;
};

/// Distinct actions, in the order of their first addition.
class Cell {
 public:
  void add(Action action) {
    if (!contains(action)) actions_.push_back(action);
  }
  void remove(Action action) { std::erase(actions_, action); }
  void clear() { actions_.clear(); }
  /// The shift first, then reductions by rule, then the error.
  void sort();

  bool contains(Action action) const;
  bool in_conflict() const { return actions_.size() >= 2; }
  bool empty() const { return actions_.empty(); }
  std::span<const Action> actions() const { return actions_; }
  bool operator==(const Cell&) const = default;

 private:
  std::vector<Action> actions_;
};

/// How precedence settled the conflict between a cell's shift and one of its reductions.
struct Decision {
  Rule rule;
  Action winner;
  bool by_associativity = false;  // The levels were equal.
};

/// Takes out the actions that precedence rules out, and adds the error that `%nonassoc` asks for.
/// The shift is compared with each reduction, in the order of their rules, until one removes it.
/// Sorts the cell.
void apply_precedence(const Grammar& grammar, Terminal terminal, Cell& cell,
                      std::vector<Decision>* decisions = nullptr);

/// A generalized parser follows every action that precedence leaves.
enum class Parsing : std::uint8_t { deterministic, generalized };

/// Of a cell after `apply_precedence`, the actions that the parser takes: the error if there is
/// one; otherwise all of them for GLR, or else the shift, or else the earliest rule.
std::span<const Action> chosen_actions(const Cell& cell, Parsing parsing);

/// `apply_precedence`, and then `chosen_actions`. The result points into `cell`.
inline std::span<const Action> resolve(const Grammar& grammar, Terminal terminal, Cell& cell,
                                       Parsing parsing) {
  apply_precedence(grammar, terminal, cell);
  return chosen_actions(cell, parsing);
}

/// Resolves the cell, and gives the part of the result that must be equal for two states to merge.
/// It is merge-stable (Denny and Malloy): if two cells give the same, so does their union.
///
/// For GLR that is the whole set where precedence removed the shift. Elsewhere it is the first
/// action, since all that merging can add after it is a reduction whose branch dies at once.
std::span<const Action> decisive_actions(const Grammar& grammar, Terminal terminal, Cell& cell,
                                         Parsing parsing);

}  // namespace anoa
