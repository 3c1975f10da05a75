// What can stand at the very start of each symbol's derivations: its left corners.
#pragma once

#include "grammar/first_follow.hpp"

namespace anoa {

class Corners {
 public:
  struct Corner {
    Symbol symbol;
    /// The fewest symbols that must follow this corner to make a phrase of the whole symbol.
    std::uint32_t distance;
    /// The lowest rule of that shortest derivation, with the dot before `symbol`. None if `symbol`
    /// is the whole symbol.
    Item via;
  };

  explicit Corners(const Grammar& grammar);

  /// Sorted by symbol, and including `whole`. The result stays valid.
  std::span<const Corner> of(Symbol whole);
  const Corner* find(Symbol whole, Symbol corner);
  /// The items that have `symbol` after the dot, and only nullable symbols before it.
  std::span<const Item> begun_by(Symbol symbol) const { return begun_by_[symbol]; }

  /// How many symbols after the dot are not nullable.
  std::uint32_t weight(Item item) const { return weights_[item]; }
  bool can_begin(Symbol symbol, Terminal terminal) const;
  bool can_begin(Item item, Terminal terminal) const;
  bool can_begin(Item item, TerminalView terminals) const;
  void add_first(Item item, BitRef<Terminal> set) const {
    anoa::add_first(grammar_, first_, grammar_.rest(item), set);
  }

 private:
  /// Whether `test` holds for a symbol that can come first after the dot.
  template <class Test>
  bool any_first(Item item, Test test) const {
    for (const Symbol symbol : grammar_.rest(item)) {
      if (test(symbol)) return true;
      if (!grammar_.nullable(symbol)) break;
    }
    return false;
  }

  const Grammar& grammar_;
  NonterminalSets first_;
  Jagged<Symbol, Item> begun_by_;
  Jagged<Symbol, Item> beginnings_;  // The same items, by their left side.
  IdVector<Item, std::uint32_t> weights_;
  IdVector<Symbol, std::vector<Corner>> known_;
  IdVector<Symbol, Symbol> last_found_in_;
};

}  // namespace anoa
