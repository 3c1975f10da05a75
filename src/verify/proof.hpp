// Proves a packed table equal to canonical LR(1) under the same conflict policy, or finds each cell
// in which it is not. It shares no lookahead or splitting code with the builder.
//
// The table may reduce where canonical LR(1) has no action, since the same token is then rejected
// a little later. It may differ nowhere else, and an error by `%nonassoc` must stay one.
// For GLR, a cell must have the canonical set of actions, the same one first. After that it may
// have reductions for which the token is no canonical lookahead, whose branches die on that token.
#pragma once

#include <optional>

#include "run/runs.hpp"
#include "verify/contexts.hpp"
#include "verify/loops.hpp"

namespace anoa {

/// An input on which the table and canonical LR(1) were run, and acted differently.
struct Witness {
  Sentence input;
  std::size_t position;  // Of the token on which they differ.
  std::vector<Run> of_table;
  std::vector<Run> of_canonical;
};

struct Difference {
  State state;
  StateCode code;
  Terminal terminal;
  std::vector<Action> of_table;      // None is an error.
  std::vector<Action> of_canonical;  // In one of the contexts in which it differs.
  std::vector<Item> shifting_items;
  std::optional<Witness> witness;
};

struct Verdict {
  std::vector<std::string> faults;  // If the automaton is not well formed, nothing else is checked.
  std::vector<Difference> differences;
  std::vector<Loop> loops;

  bool holds() const { return faults.empty() && differences.empty() && loops.empty(); }
};

class Proof {
 public:
  /// The arguments must outlive the proof. Throws `TooManyStates`.
  Proof(const Grammar& grammar, const PackedTable& packed, Parsing parsing,
        const Budget& budget = {});
  Proof(const Proof&) = delete;
  Proof& operator=(const Proof&) = delete;

  const Verdict& verdict() const { return verdict_; }
  std::size_t reached_states() const { return shape_.reached.size(); }
  /// Looks for a short input for each difference.
  void find_witnesses();
  /// Two states that could be merged, with their successors, without causing a difference. The
  /// table must be deterministic and have no differences.
  std::optional<std::pair<State, State>> find_mergeable_states();

 private:
  void compare(PackedState state, std::span<const Context> contexts);
  /// Fills `cell_` with the actions of canonical LR(1), before precedence is applied.
  void fill_cell(Context context, Terminal terminal, bool shifts,
                 std::span<const ItemSets::Completion> completions);
  bool admits(std::span<const Action> actual, std::span<const Action> canonical) const;
  void record(Context context, Terminal terminal, std::span<const Action> canonical);

  const Grammar& grammar_;
  const PackedTable& packed_;
  Parsing parsing_;
  Budget budget_;
  PackedMachine machine_;
  Shape shape_;
  std::optional<Contexts> contexts_;
  BitMatrix<PackedState, Terminal> prescribed_;  // The cells where canonical LR(1) has an action.
  Verdict verdict_;
  std::vector<std::vector<Context>> differing_contexts_;  // For each difference.
  Cell candidates_;
  Cell cell_;
};

/// The proof's verdict, with witnesses.
Verdict verify_table(const Grammar& grammar, const PackedTable& packed, Parsing parsing,
                     const Budget& budget = {});

}  // namespace anoa
