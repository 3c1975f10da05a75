#include "lr/automaton.hpp"

namespace anoa {
namespace {

const Shift* find_shift(std::span<const Shift> shifts, Terminal terminal) {
  const auto found = std::ranges::lower_bound(shifts, terminal, {}, &Shift::terminal);
  return found != shifts.end() && found->terminal == terminal ? &*found : nullptr;
}

/// The parts that do not depend on how states are split or numbered.
AutomatonParts cores_of(const Automaton& automaton) {
  const AutomatonParts& old = automaton.parts();
  return {old.kernels, old.closures, old.accessing_symbols, old.shared_shifts};
}

}  // namespace

Goto Automaton::find_goto(State state, Nonterminal nonterminal) const {
  const std::span<const GotoEdge> edges = parts_.gotos[state];
  const auto found = std::ranges::lower_bound(edges, nonterminal, {}, &GotoEdge::nonterminal);
  if (found == edges.end() || found->nonterminal != nonterminal) return {};
  return gotos(state)[found - edges.begin()];
}

State Automaton::shift_target(State state, Terminal terminal) const {
  const Shift* shift = find_shift(parts_.own_shifts[state], terminal);
  if (shift == nullptr) shift = find_shift(parts_.shared_shifts[closure(state)], terminal);
  return shift == nullptr ? State() : shift->target;
}

Jagged<State, State> Automaton::successors_among(const IdVector<State, bool>& wanted) const {
  const auto is_wanted = [&](Shift shift) { return shift.target && wanted[shift.target]; };
  Jagged<Closure, Shift> shared;
  for (const Closure closure : parts_.shared_shifts.ids()) {
    for (const Shift& shift : parts_.shared_shifts[closure]) {
      if (is_wanted(shift)) shared.append(shift);
    }
    shared.finish_row();
  }

  Jagged<State, State> successors;
  for (const State state : states()) {
    const std::span<const Shift> inherited = shared[closure(state)];
    auto next = inherited.begin();
    for (const Shift& own : parts_.own_shifts[state]) {
      for (; next != inherited.end() && next->terminal <= own.terminal; ++next) {
        if (next->terminal != own.terminal) successors.append(next->target);
      }
      if (is_wanted(own)) successors.append(own.target);
    }
    for (; next != inherited.end(); ++next) successors.append(next->target);
    for (const GotoEdge& edge : parts_.gotos[state]) {
      if (wanted[edge.target]) successors.append(edge.target);
    }
    successors.finish_row();
  }
  return successors;
}

std::vector<Item> all_items(const Grammar& grammar, const Automaton& automaton, State state) {
  std::vector<Item> items(automaton.kernel(state).begin(), automaton.kernel(state).end());
  // A state has a goto on exactly the nonterminals that it closes over.
  for (const Goto id : automaton.gotos(state)) {
    for (const Rule rule : grammar.rules_of(automaton.edge(id).nonterminal)) {
      items.push_back(grammar.first_item(rule));
    }
  }
  std::ranges::sort(items);
  return items;
}

Automaton with_copies(const Grammar& grammar, const Automaton& automaton,
                      const StateCopies& copies) {
  const AutomatonParts& old = automaton.parts();
  AutomatonParts parts = cores_of(automaton);
  std::vector<Shift> shifts;
  for (const State state : copies.originals.ids()) {
    const State original = copies.originals[state];
    parts.cores.push_back(automaton.core(original));
    parts.reductions.add_row(old.reductions[original]);
    parts.gotos.add_row(old.gotos[original]);
    shifts.clear();
    for (const State target : copies.redirections[state]) {
      const Symbol symbol = automaton.accessing_symbol(copies.originals[target]);
      if (grammar.is_terminal(symbol)) {
        shifts.push_back({grammar.terminal(symbol), target});
      } else {
        std::ranges::lower_bound(parts.gotos[state], grammar.nonterminal(symbol), {},
                                 &GotoEdge::nonterminal)
            ->target = target;
      }
    }
    shifts.insert(shifts.end(), old.own_shifts[original].begin(), old.own_shifts[original].end());
    std::ranges::stable_sort(shifts, {}, &Shift::terminal);
    shifts.erase(std::ranges::unique(shifts, {}, &Shift::terminal).begin(), shifts.end());
    parts.own_shifts.add_row(shifts);
  }
  return Automaton(std::move(parts));
}

Automaton renumbered(const Automaton& automaton, const IdVector<State, State>& renamed) {
  const AutomatonParts& old = automaton.parts();
  AutomatonParts parts = cores_of(automaton);
  const auto rename = [&](auto edges) {
    for (auto& edge : edges) edge.target = edge.target ? renamed[edge.target] : State();
  };
  for (const Closure closure : parts.shared_shifts.ids()) rename(parts.shared_shifts[closure]);
  for (const State state : automaton.states()) {
    if (renamed[state] != State(parts.cores.size())) continue;
    parts.cores.push_back(automaton.core(state));
    parts.reductions.add_row(old.reductions[state]);
    rename(parts.own_shifts[parts.own_shifts.add_row(old.own_shifts[state])]);
    rename(parts.gotos[parts.gotos.add_row(old.gotos[state])]);
  }
  return Automaton(std::move(parts));
}

}  // namespace anoa
