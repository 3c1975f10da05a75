#include "lr/canonical.hpp"

#include "base/interner.hpp"

namespace anoa {
namespace {

/// A canonical state is an LR(0) state and a set of lookaheads for each of its kernel items.
class CanonicalBuilder {
 public:
  CanonicalBuilder(const Grammar& grammar, const Automaton& lr0, GotoFollows& follows,
                   const Budget& budget)
      : lr0_(lr0),
        follows_(follows),
        budget_(budget),
        keys_of_states_(lr0.state_count()),
        routes_(lr0.state_count()),
        lookaheads_(grammar.terminal_count()) {
    for (const State state : lr0.states()) copies_.originals.push_back(state);
  }

  StateCopies build() && {
    key_.assign(lr0_.kernel(kStartState).size(), sets_.intern(lookaheads_->words()).first.index());
    state_for(kStartState);
    for (State state(0); state.index() < copies_.originals.size(); state = state + 1) {
      expand(state);
    }
    return std::move(copies_);
  }

 private:
  using Set = Id<struct CanonicalSetTag>;
  using Key = Id<struct CanonicalKeyTag>;

  /// How an LR(0) state passes lookaheads on. Many items have the same sources.
  struct Routes {
    std::vector<LookaheadSources> sources;
    std::vector<std::uint32_t> of_successor_items;  // Positions in `sources`.
  };

  const Routes& routes_of(State original) {
    Routes& routes = routes_[original];
    if (!routes.sources.empty()) return routes;
    Interner<Id<LookaheadSources>, const Word*> distinct;
    lr0_.for_each_successor(original, [&](State successor) {
      for (const Item item : lr0_.kernel(successor)) {
        const LookaheadSources sources = follows_.of_item(original, item - 1);
        const Word* const identity = sources.kernel_items.words().data();
        const auto [id, is_new] = distinct.intern({&identity, 1});
        if (is_new) routes.sources.push_back(sources);
        routes.of_successor_items.push_back(id.index());
      }
    });
    return routes;
  }

  void expand(State state) {
    const State original = copies_.originals[state];
    const Routes& routes = routes_of(original);
    const std::span<const std::uint32_t> kernel_sets = keys_[keys_of_states_[state]];
    passed_on_.clear();
    for (const LookaheadSources& sources : routes.sources) {
      lookaheads_->clear();
      if (!sources.always.words().empty()) lookaheads_->assign(sources.always);
      for (const KernelPosition position : sources.kernel_items) {
        lookaheads_->unite(TerminalView(sets_[Set(kernel_sets[position.index()])]));
      }
      passed_on_.push_back(sets_.intern(lookaheads_->words()).first);
    }

    auto route = routes.of_successor_items.begin();
    lr0_.for_each_successor(original, [&](State successor) {
      key_.resize(lr0_.kernel(successor).size());
      for (std::uint32_t& set : key_) set = passed_on_[*route++].index();
      const State target = state_for(successor);
      if (target != successor) copies_.redirections.append(target);
    });
    copies_.redirections.finish_row();
  }

  /// The copy of `original` whose kernel has the lookaheads in `key_`.
  State state_for(State original) {
    key_.push_back(original.index());
    const auto [key, is_new] = keys_.intern(key_);
    if (!is_new) return states_of_keys_[key];
    State state = original;
    if (keys_of_states_[original]) {
      state = copies_.originals.push_back(original);
      keys_of_states_.push_back(key);
      budget_.check("canonical LR(1)", copies_.originals.size());
    }
    keys_of_states_[state] = key;
    states_of_keys_.push_back(state);
    return state;
  }

  const Automaton& lr0_;
  GotoFollows& follows_;
  const Budget& budget_;
  StateCopies copies_;
  Interner<Set, Word> sets_;
  Interner<Key, std::uint32_t> keys_;
  IdVector<State, Key> keys_of_states_;
  IdVector<Key, State> states_of_keys_;
  IdVector<State, Routes> routes_;

  // Scratch space.
  TerminalSet lookaheads_;
  std::vector<Set> passed_on_;
  std::vector<std::uint32_t> key_;
};

}  // namespace

StateCopies canonical_states(const Grammar& grammar, const Automaton& lr0, GotoFollows& follows,
                             const Budget& budget) {
  return CanonicalBuilder(grammar, lr0, follows, budget).build();
}

}  // namespace anoa
