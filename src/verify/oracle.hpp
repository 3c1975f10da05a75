// Canonical LR(1) straight from Knuth's definition: closures and FIRST, and nothing else.
//
// It uses no analysis of the builder's, not even the conflict policy or which symbols are nullable.
// States are made when they are first entered, so it can parse with a grammar of any size.
#pragma once

#include "base/interner.hpp"
#include "run/machine.hpp"

namespace anoa {

class Oracle final : public Machine {
 public:
  struct Edge {
    Symbol symbol;
    Node target;
  };
  /// An item, and then the words of its lookaheads.
  struct KernelItem {
    Item item;
    TerminalView lookaheads;
  };

  Oracle(const Grammar& grammar, Parsing parsing);

  const Grammar& grammar() const override { return grammar_; }
  Node start() const override { return 0; }
  std::span<const Action> actions(Node node, Terminal terminal) override;
  /// Also for a shift that precedence has taken out.
  Node successor(Node node, Symbol symbol) override;

  /// Makes every state. False if there are more than `limit`.
  bool expand_all(std::size_t limit);
  std::size_t state_count() const { return kernels_.size(); }

  /// What the functions below return is valid until another state is entered.
  std::size_t kernel_size(Node node) const { return kernels_[Key(node)].size() / (1 + width_); }
  KernelItem kernel_item(Node node, std::size_t position) const;
  std::span<const Edge> edges(Node node);
  /// The terminals on which the state's completed item of `rule` reduces.
  TerminalView lookaheads(Node node, Rule rule);
  /// Whether some action applies before precedence, which tells `%nonassoc` from a plain error.
  bool has_candidates(Node node, Terminal terminal);
  /// Whether precedence leaves several actions.
  bool has_conflict(Node node, Terminal terminal);

 private:
  using Key = Id<struct OracleKeyTag>;
  using Row = Id<struct OracleRowTag>;
  struct Completed {
    Rule rule;
    Row lookaheads;
  };
  struct Expansion {
    bool done = false;
    std::size_t first_edge = 0;
    std::size_t edge_count = 0;
    std::size_t first_completed = 0;
    std::size_t completed_count = 0;
  };

  void find_first_sets();
  /// Adds FIRST of `symbols`, and returns whether all of them are nullable.
  bool add_first_of(std::span<const Symbol> symbols, BitRef<Terminal> set) const;
  void close(Node node);
  const Expansion& expand(Node node);
  std::span<const Completed> completed(Node node);
  /// Sets `actions_` to what precedence leaves. False if nothing applied in the first place.
  bool settle(Node node, Terminal terminal);

  const Grammar& grammar_;
  Parsing parsing_;
  std::size_t width_;
  BitMatrix<Symbol, Terminal> first_;
  IdVector<Symbol, bool> vanishes_;
  Interner<Key, Word> kernels_;
  std::vector<Expansion> expansions_;
  std::vector<Edge> edges_;
  std::vector<Completed> completed_;
  BitMatrix<Row, Terminal> rows_;

  // The closure being made.
  std::vector<Item> items_;
  BitMatrix<Item, Terminal> item_lookaheads_;
  std::vector<Item> work_;
  TerminalSet passed_on_;
  std::vector<Word> key_;
  std::vector<Action> actions_;
};

}  // namespace anoa
