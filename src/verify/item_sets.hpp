// The verifier's own LR(0) item sets, and where each item's LR(1) lookaheads come from.
#pragma once

#include "base/interner.hpp"
#include "grammar/first_follow.hpp"

namespace anoa {

using ItemSet = Id<struct ItemSetTag>;
/// A kernel item, or the closure items of one nonterminal, in one item set.
using Source = Id<struct SourceTag>;
/// A position in a kernel.
using KernelIndex = Id<struct KernelIndexTag>;

class ItemSets {
 public:
  /// Moving the dot over a symbol.
  using Move = Id<struct ItemMoveTag>;
  struct Completion {
    Rule rule;
    Source source;
  };
  static constexpr ItemSet kStart{0};

  explicit ItemSets(const Grammar& grammar);

  /// Closes the item sets up to `set`, which the functions below then describe.
  void expand_through(ItemSet set);

  std::span<const Item> kernel(ItemSet set) const { return kernels_[set]; }
  /// In the order of their symbols.
  IdRange<Move> moves(ItemSet set) const { return {symbols_.start(set), symbols_.start(set + 1)}; }
  Symbol symbol(Move move) const { return symbols_.values()[move.index()]; }
  ItemSet target(Move move) const { return targets_[move]; }
  /// For each item of the target's kernel.
  std::span<const Source> sources(Move move) const { return sources_[move]; }
  /// In the order of their rules.
  std::span<const Completion> completions(ItemSet set) const { return completions_[set]; }

  /// The lookaheads that the items have in any case.
  TerminalView spontaneous(Source source) const { return spontaneous_[source]; }
  /// The kernel items whose lookaheads they have as well.
  BitView<KernelIndex> inherited(Source source) const {
    return BitView<KernelIndex>(inherited_[source]);
  }

 private:
  struct Member {
    Symbol next;
    Item item;
    Source source;
  };

  void close(ItemSet set);
  void inherit(std::size_t kernel_size, Source first);
  void add_moves();

  const Grammar& grammar_;
  NonterminalSets first_;
  Interner<ItemSet, Item> kernels_;
  Jagged<ItemSet, Symbol> symbols_;
  IdVector<Move, ItemSet> targets_;
  Jagged<Move, Source> sources_;
  Jagged<ItemSet, Completion> completions_;
  BitMatrix<Source, Terminal> spontaneous_;
  Jagged<Source, Word> inherited_;

  // The item set being closed.
  std::vector<Member> members_;
  IdVector<Nonterminal, Source> source_of_;
  std::vector<std::pair<Source, Source>> passes_;  // From the first to the second.
  std::vector<Item> kernel_;
};

}  // namespace anoa
