// The parse table: an automaton with its lookaheads, settled conflicts and default reductions.
#pragma once

#include "lr/contests.hpp"

namespace anoa {

/// Where a state may reduce on terminals for which it has no action.
enum class DefaultReductions : std::uint8_t { most, consistent, accepting };

/// Whose choice to follow where Bison and goyacc choose differently: among default reductions, and
/// in the cells that `goyacc_policy.hpp` describes.
enum class Conventions : std::uint8_t { bison, goyacc };

struct ConflictCounts {
  std::size_t shift_reduce = 0;   // Cells with a shift and a reduction.
  std::size_t reduce_reduce = 0;  // Reductions beyond the first in each cell.

  ConflictCounts& operator+=(ConflictCounts other) {
    shift_reduce += other.shift_reduce;
    reduce_reduce += other.reduce_reduce;
    return *this;
  }
  std::size_t total() const { return shift_reduce + reduce_reduce; }
  bool none() const { return shift_reduce == 0 && reduce_reduce == 0; }
  bool operator==(const ConflictCounts&) const = default;
};

/// An automaton and what is known of its actions.
struct Analysis {
  Automaton automaton;
  Lookaheads lookaheads;
  Contests contests;
};

class Table {
 public:
  /// `grammar` must outlive the table.
  Table(const Grammar& grammar, Analysis analysis, Parsing parsing, DefaultReductions defaults,
        Conventions conventions = Conventions::bison);

  const Grammar& grammar() const { return *grammar_; }
  const Automaton& automaton() const { return analysis_.automaton; }
  const Lookaheads& lookaheads() const { return analysis_.lookaheads; }
  const Contests& contests() const { return analysis_.contests; }
  Parsing parsing() const { return parsing_; }
  std::size_t state_count() const { return automaton().state_count(); }
  IdRange<State> states() const { return automaton().states(); }

  /// The rule to reduce by where a cell is empty, if any.
  Rule default_reduction(State state) const { return default_reductions_[state]; }
  /// What the parser does on `terminal`, short of the default reduction.
  Cell cell(State state, Terminal terminal) const;
  /// The first action of the cell, or else the default reduction, or else none.
  Action action(State state, Terminal terminal) const;

  ConflictCounts conflicts(State state) const;
  ConflictCounts conflicts() const;
  /// For each rule, the conflicts that it takes part in, as `%expect` inside a rule counts them.
  IdVector<Rule, ConflictCounts> conflicts_by_rule() const;
  /// The rules that no cell reduces by, since they lose every conflict.
  std::vector<Rule> rules_never_reduced() const;

 private:
  /// On how many terminals `reduction` is the first action that the parser takes.
  std::size_t cells_won(State state, Reduction reduction) const;
  /// Of `first` and `second`, the one that wins on the lowest terminal.
  Rule earliest_winner(State state, Rule first, Rule second) const;
  Rule choose_default(State state, DefaultReductions defaults, Conventions conventions) const;

  const Grammar* grammar_;
  Analysis analysis_;
  Parsing parsing_;
  IdVector<State, Rule> default_reductions_;
};

ConflictCounts count_conflicts(const Contest& contest);

}  // namespace anoa
