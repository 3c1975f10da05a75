#include "verify/shape.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

class ShapeFinder {
 public:
  ShapeFinder(const Grammar& grammar, const PackedTable& packed)
      : grammar_(grammar),
        packed_(packed),
        machine_(grammar, packed),
        shape_{ItemSets(grammar), PackedState(machine_.start())} {}

  Shape find() && {
    shape_.items.resize(packed_.code_count);
    check_slots();
    enter(shape_.start.index(), ItemSets::kStart, Symbol());
    for (std::size_t i = 0; i < shape_.reached.size() && shape_.faults.empty(); ++i) {
      follow(shape_.reached[i]);
    }
    shape_.transitions = {packed_.code_count, transitions_};
    return std::move(shape_);
  }

 private:
  void fault(PackedState state, std::string_view what) {
    shape_.faults.push_back(sformat("state {} {}", packed_.states[state.index()].index(), what));
  }

  /// A parser tells accepting from reducing by the slot's number alone.
  void check_slots() {
    for (StateCode slot = packed_.first_accepting_slot; slot < packed_.slot_count; ++slot) {
      const Rule rule = packed_.slot_rules[slot];
      if (rule && grammar_.accepts(rule) == (slot < packed_.first_reducing_slot)) continue;
      shape_.faults.push_back(sformat("slot {} is in the wrong range for its rule", slot));
    }
  }

  /// False if the target cannot be the state of these items.
  bool enter(StateCode target, ItemSet items, Symbol symbol) {
    if (target >= packed_.code_count || !packed_.states[target] ||
        packed_.accessing_symbols[target] != symbol) {
      return false;
    }
    ItemSet& known = shape_.items[PackedState(target)];
    if (!known) {
      known = items;
      shape_.reached.emplace_back(target);
    }
    return known == items;
  }

  void take(PackedState state, ItemSets::Move move) {
    const Symbol symbol = shape_.item_sets.symbol(move);
    const StateCode target = machine_.successor(state.index(), symbol);
    transitions_.push_back({state, {move, PackedState(target)}});
    if (enter(target, shape_.item_sets.target(move), symbol)) return;
    fault(state, sformat("goes on {} to a state with other items", grammar_.name(symbol)));
  }

  void follow(PackedState state) {
    const ItemSets& sets = shape_.item_sets;
    const ItemSet items = shape_.items[state];
    shape_.item_sets.expand_through(items);
    const IdRange<ItemSets::Move> moves = sets.moves(items);
    auto move = moves.begin();
    // A slot does the same on every terminal.
    const bool is_slot = state.index() < packed_.slot_count;
    for (const Terminal terminal : is_slot ? IdRange<Terminal>(1) : grammar_.terminals()) {
      while (move != moves.end() && sets.symbol(*move) < Grammar::symbol(terminal)) ++move;
      for (const Action action : machine_.actions(state.index(), terminal)) {
        if (action.is_reduce()) {
          if (std::ranges::binary_search(sets.completions(items), action.rule, {},
                                         &ItemSets::Completion::rule)) {
            continue;
          }
          fault(state, sformat("reduces by '{}', which is not complete there",
                               describe(grammar_, action.rule)));
        } else if (move != moves.end() && sets.symbol(*move) == Grammar::symbol(terminal)) {
          take(state, *move);
        } else {
          fault(state,
                sformat("shifts {}, which none of its items allows", grammar_.name(terminal)));
        }
      }
    }
    for (; move != moves.end(); ++move) {
      if (!grammar_.is_terminal(sets.symbol(*move))) take(state, *move);
    }
  }

  const Grammar& grammar_;
  const PackedTable& packed_;
  PackedMachine machine_;
  Shape shape_;
  std::vector<std::pair<PackedState, Shape::Transition>> transitions_;
};

}  // namespace

Shape find_shape(const Grammar& grammar, const PackedTable& packed) {
  return ShapeFinder(grammar, packed).find();
}

}  // namespace anoa
