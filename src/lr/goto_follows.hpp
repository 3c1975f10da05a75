// Where the lookaheads of a state's closure items come from: phase 1 of Denny and Malloy, "The
// IELR(1) algorithm for generating minimal LR(1) parser tables for non-LR(1) grammars with conflict
// resolution" (2010). What follows a goto is its always_follows, and the lookaheads of its
// follow_kernel_items. Both depend on the state's items alone, so they survive any splitting.
#pragma once

#include <optional>

#include "lr/automaton.hpp"
#include "lr/reads.hpp"

namespace anoa {

/// A position in a state's kernel.
using KernelPosition = Id<struct KernelPositionTag>;

/// Where the lookaheads of one item come from, within its state.
struct LookaheadSources {
  TerminalView always;  // Has no words for a kernel item, which is its own only source.
  BitView<KernelPosition> kernel_items;

  bool always_has(Terminal terminal) const {
    return !always.words().empty() && always.contains(terminal);
  }
};

/// Works out each state when it is first asked about. Results stay valid.
class GotoFollows {
 public:
  GotoFollows(const Grammar& grammar, const Automaton& automaton, const ReadSets& reads)
      : grammar_(grammar), automaton_(automaton), reads_(reads), states_(automaton.state_count()) {}

  LookaheadSources of_goto(State state, Nonterminal nonterminal);
  /// `item` is any item of `state`.
  LookaheadSources of_item(State state, Item item);

 private:
  /// A state's gotos, and then its kernel items.
  using Local = Id<struct LocalFollowTag>;
  struct OfState {
    BitMatrix<Local, Terminal> always_follows;
    BitMatrix<Local, KernelPosition> follow_kernel_items;
  };

  const OfState& of_state(State state);
  Local local_of(State state, Item item) const;

  const Grammar& grammar_;
  const Automaton& automaton_;
  const ReadSets& reads_;
  IdVector<State, std::optional<OfState>> states_;
};

}  // namespace anoa
