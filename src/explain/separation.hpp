// Proves that a conflict is no ambiguity: no rest of an input suits both of its actions.
//
// The parser is followed after each action with only the top of its stack, and anything that fits
// may lie below. That admits more inputs than the grammar does, and makes a finite automaton
// (Bermudez and Schimpf, "Practical Arbitrary Lookahead LR Parsing", 1990). If the two automata
// accept no input in common, neither do the parsers.
#pragma once

#include <unordered_map>

#include "explain/explanation.hpp"
#include "explain/state_sets.hpp"

namespace anoa {

struct SeparationOutcome {
  std::optional<Lookahead> found;
  std::size_t steps = 0;
  bool exhausted = false;  // More steps would prove nothing.
};

/// Holds what the proofs on one table can share.
class Separator {
 public:
  struct Precision {
    std::size_t depth;  // How many states of each stack it keeps.
    /// Without this, the many places where a phrase can stand become few, which is quicker.
    bool keeps_origins;
  };

  Separator(const SearchContext& context, Precision precision)
      : context_(context), precision_(precision), below_(context) {}

  SeparationOutcome separate(const Conflict& conflict, std::size_t most_steps);

 private:
  using Top = Id<struct StackTopTag>;
  using Tops = Id<struct StackTopsTag>;  // None stands for the empty set.

  Top pushed(std::span<const State> below, State state);
  void reduce(Top top, Rule rule, std::vector<Top>& reached);
  /// All that reductions and then a shift of `terminal` lead to.
  Tops shifted(std::vector<Top> reached, Terminal terminal);
  Tops after(Tops tops, Terminal terminal);
  Tops after(const Conflict& conflict, Action action);
  /// Makes the reductions that need no lookahead, which makes many sets equal.
  Tops settled(std::vector<Top> reached);
  bool is_first_visit(Top top);
  bool meet(Tops first, Tops second) const;

  const SearchContext& context_;
  Precision precision_;
  StateSets below_;
  Interner<Top, State> tops_;
  Interner<Tops, Top> sets_;
  IdVector<Tops, TerminalSet> next_terminals_;  // No others lead anywhere.
  std::unordered_map<std::uint64_t, Tops> moves_;
  std::vector<State> scratch_;
  IdVector<Top, std::size_t> last_seen_;
  std::size_t visit_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace anoa
