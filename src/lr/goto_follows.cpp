#include "lr/goto_follows.hpp"

#include "base/digraph.hpp"

namespace anoa {

LookaheadSources GotoFollows::of_goto(State state, Nonterminal nonterminal) {
  return of_item(state, grammar_.first_item(grammar_.rules_of(nonterminal).front()));
}

LookaheadSources GotoFollows::of_item(State state, Item item) {
  const OfState& follows = of_state(state);
  const Local local = local_of(state, item);
  const bool in_closure = local.index() < follows.always_follows.rows();
  return {in_closure ? follows.always_follows[local] : TerminalView(),
          follows.follow_kernel_items[local]};
}

GotoFollows::Local GotoFollows::local_of(State state, Item item) const {
  const Rule rule = grammar_.rule(item);
  const IdRange<Goto> gotos = automaton_.gotos(state);
  if (item == grammar_.first_item(rule) && !grammar_.accepts(rule)) {
    return Local(automaton_.find_goto(state, grammar_.lhs(rule)).index() - gotos[0].index());
  }
  return Local(gotos.size() + automaton_.kernel_position(state, item));
}

const GotoFollows::OfState& GotoFollows::of_state(State state) {
  std::optional<OfState>& slot = states_[state];
  if (slot) return *slot;
  const IdRange<Goto> gotos = automaton_.gotos(state);
  const std::size_t kernel_size = automaton_.kernel(state).size();
  OfState& follows = slot.emplace(OfState{{gotos.size(), grammar_.terminal_count()},
                                          {gotos.size() + kernel_size, kernel_size}});
  for (const KernelPosition position : IdRange<KernelPosition>(kernel_size)) {
    follows.follow_kernel_items[Local(gotos.size() + position.index())].insert(position);
  }

  // The internal relation: the goto's nonterminal ends a closure item of the other's.
  Jagged<Local, Local> internal;
  for (const Local local : IdRange<Local>(gotos.size())) {
    const State target = automaton_.edge(gotos[local.index()]).target;
    follows.always_follows[local].assign(reads_.after_goto_into(automaton_.core(target)));
    for (const Item item : automaton_.kernel(target)) {
      if (!grammar_.nullable_rest(item)) continue;
      const Local source = local_of(state, item - 1);
      if (source.index() < gotos.size()) {
        internal.append(source);
      } else {
        follows.follow_kernel_items[local].unite(follows.follow_kernel_items[source]);
      }
    }
    internal.finish_row();
  }
  if (!internal.values().empty()) {
    close_over(internal, follows.always_follows);
    close_over(internal, follows.follow_kernel_items);
  }
  return follows;
}

}  // namespace anoa
