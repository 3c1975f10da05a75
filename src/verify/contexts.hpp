// For each state of the table, the canonical LR(1) states that the same inputs lead to.
//
// What a canonical state does on a terminal depends only on its items, and on which of its kernel
// items have that terminal as a lookahead. That subset follows from the predecessor's. A context is
// a state of the table with such a subset, and is reached for some set of terminals. Contexts are
// far fewer than canonical states, and all terminals are walked at once.
#pragma once

#include "lr/budget.hpp"
#include "verify/shape.hpp"

namespace anoa {

using Context = Id<struct ContextTag>;

class Contexts {
 public:
  /// `shape` has no faults. Throws `TooManyStates`.
  Contexts(const Grammar& grammar, const Shape& shape, const Budget& budget);

  static constexpr Context kStart{0};
  IdRange<Context> all() const { return IdRange<Context>(keys_.size()); }
  PackedState state(Context context) const { return PackedState(keys_[context][0]); }
  TerminalView terminals(Context context) const { return reached_[context]; }

  /// Whether the items of `source` have `terminal`, one of the context's, as a lookahead.
  bool has_lookahead(Context context, Source source, Terminal terminal) const {
    return shape_.item_sets.spontaneous(source).contains(terminal) || inherits(context, source);
  }
  /// Where a transition of the context's state leads for one of its terminals.
  Context after(Context context, Shape::Transition transition, Terminal terminal);

 private:
  /// A set of target states. It is interned, since many states have the same.
  using TargetSet = Id<struct TargetSetTag>;
  /// A state's transitions in which every item takes its lookaheads from `source`.
  struct TransitionGroup {
    Source source;
    TargetSet targets;
  };

  bool inherits(Context context, Source source) const {
    return shape_.item_sets.inherited(source).intersects(
        BitView<KernelIndex>(keys_[context].subspan(1)));
  }
  void group_transitions();
  /// Makes `key_` that of `state` with no item in the subset.
  BitRef<KernelIndex> begin_key(PackedState state);
  Context context_of_key();
  Context uniform_context(PackedState state, bool all_items);
  void reach(Context context, TerminalView terminals);
  void pass_on(Context context, TransitionGroup group);
  void pass_on(Context context, Shape::Transition transition);

  const Shape& shape_;
  const Budget& budget_;
  Interner<Context, Word> keys_;
  BitMatrix<Context, Terminal> reached_;
  BitMatrix<Context, Terminal> pending_;  // Reached, but not yet passed on.
  std::vector<Context> queue_;
  std::vector<Context> uniform_;  // Two for each state: with no item, and with all.

  Jagged<PackedState, TransitionGroup> groups_;
  Jagged<PackedState, Shape::Transition> mixed_;  // The transitions that are in no group.
  Interner<TargetSet, PackedState> target_sets_;
  BitMatrix<TargetSet, Terminal> sent_to_targets_;  // Two rows for each set, as in `uniform_`.

  // Scratch space.
  std::vector<Word> key_;
  TerminalSet current_;
  TerminalSet rest_;
  TerminalSet part_;
};

}  // namespace anoa
