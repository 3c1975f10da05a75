#include "lr/lr0.hpp"

#include <algorithm>

#include "base/interner.hpp"

namespace anoa {
namespace {

/// The items that moving the dot over `symbol` gives: a range of some array of items.
struct Move {
  Symbol symbol;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  State target = {};  // For a closure's move: where it leads when no kernel item joins it.
};

/// Groups items by the symbol after their dot, in linear time but for sorting the symbols.
class MoveSorter {
 public:
  explicit MoveSorter(const Grammar& grammar)
      : grammar_(grammar), counts_(grammar.symbol_count()), seen_(grammar.symbol_count()) {}

  /// Appends the moves of `items` to `moves`, and their advanced items to `advanced`.
  void sort(std::span<const Item> items, std::vector<Move>& moves, std::vector<Item>& advanced) {
    symbols_.clear();
    for (const Item item : items) {
      const Symbol next = grammar_.next(item);
      if (next && counts_[next]++ == 0) symbols_.push_back(next);
    }
    order_symbols();
    auto end = static_cast<std::uint32_t>(advanced.size());
    for (const Symbol symbol : symbols_) {
      const std::uint32_t begin = end;
      end += std::exchange(counts_[symbol], begin);
      moves.push_back({symbol, begin, end});
    }
    advanced.resize(end);
    for (const Item item : items) {
      if (const Symbol next = grammar_.next(item)) advanced[counts_[next]++] = item + 1;
    }
    for (const Symbol symbol : symbols_) counts_[symbol] = 0;
  }

 private:
  void order_symbols() {
    // A pass over a bit set beats comparisons once there is about a symbol for each word.
    if (symbols_.size() < seen_->words().size()) {
      std::ranges::sort(symbols_);
      return;
    }
    for (const Symbol symbol : symbols_) seen_->insert(symbol);
    symbols_.clear();
    for (const Symbol symbol : *seen_) symbols_.push_back(symbol);
    seen_->clear();
  }

  const Grammar& grammar_;
  IdVector<Symbol, std::uint32_t> counts_;
  BitSet<Symbol> seen_;
  std::vector<Symbol> symbols_;
};

class Lr0Builder {
 public:
  Lr0Builder(const Grammar& grammar, const Budget& budget)
      : grammar_(grammar),
        budget_(budget),
        sorter_(grammar),
        lone_item_state_(grammar.item_count()),
        closed_in_(grammar.nonterminal_count()) {}

  Automaton build() && {
    for (const Rule rule : grammar_.rules_of(kAccept)) kernel_.push_back(grammar_.first_item(rule));
    state_for(kernel_, Symbol());
    for (Core core(0); core.index() < kernels_.size(); core = core + 1) expand(core);

    for (const ClosureInfo& closure : closures_) {
      for (const Move& move : std::span(closure.moves).first(closure.terminal_moves)) {
        parts_.shared_shifts.append({grammar_.terminal(move.symbol), move.target});
      }
      parts_.shared_shifts.finish_row();
    }
    parts_.kernels = std::move(kernels_).sequences();
    return Automaton(std::move(parts_));
  }

 private:
  struct ClosureInfo {
    std::vector<Move> moves;
    std::size_t terminal_moves = 0;
    /// Positions of the moves on terminals that have no target yet, because in every state so far a
    /// kernel item has moved over the same terminal.
    std::vector<std::uint32_t> pending;
    std::vector<Item> advanced;
    std::vector<Rule> empty_rules;
  };

  void expand(Core core) {
    own_moves_.clear();
    own_advanced_.clear();
    sorter_.sort(kernels_[core], own_moves_, own_advanced_);
    const Closure id = closure_of_own_moves();
    parts_.closures.push_back(id);
    ClosureInfo& closure = closures_[id];

    rules_ = closure.empty_rules;
    for (const Item item : kernels_[core]) {
      if (!grammar_.next(item)) rules_.push_back(grammar_.rule(item));
    }
    std::ranges::sort(rules_);
    parts_.reductions.add_row(rules_);

    const auto own_gotos = std::ranges::partition_point(
        own_moves_, [&](const Move& move) { return grammar_.is_terminal(move.symbol); });
    add_shifts({own_moves_.begin(), own_gotos}, closure);
    add_gotos({own_gotos, own_moves_.end()}, closure);
  }

  void add_shifts(std::span<const Move> own_moves, ClosureInfo& closure) {
    auto own = own_moves.begin();
    const auto add_own_before = [&](Symbol bound) {
      for (; own != own_moves.end() && own->symbol < bound; ++own) {
        parts_.own_shifts.append({grammar_.terminal(own->symbol), joint_target(*own, closure)});
      }
    };
    std::erase_if(closure.pending, [&](std::uint32_t position) {
      Move& shared = closure.moves[position];
      add_own_before(shared.symbol);
      if (own != own_moves.end() && own->symbol == shared.symbol) return false;
      shared_target(shared, closure);
      return true;
    });
    add_own_before(Symbol(grammar_.symbol_count()));
    parts_.own_shifts.finish_row();
  }

  void add_gotos(std::span<const Move> own_moves, ClosureInfo& closure) {
    auto own = own_moves.begin();
    const auto add = [&](Symbol symbol, State target) {
      parts_.gotos.append({grammar_.nonterminal(symbol), target});
    };
    for (Move& shared : std::span(closure.moves).subspan(closure.terminal_moves)) {
      bool joined = false;
      for (; own != own_moves.end() && own->symbol <= shared.symbol; ++own) {
        joined = own->symbol == shared.symbol;
        add(own->symbol, joint_target(*own, closure));
      }
      if (!joined) add(shared.symbol, shared_target(shared, closure));
    }
    for (; own != own_moves.end(); ++own) add(own->symbol, joint_target(*own, closure));
    parts_.gotos.finish_row();
  }

  static std::span<Item> items_of(const Move& move, std::vector<Item>& advanced) {
    return std::span(advanced).subspan(move.begin, move.end - move.begin);
  }

  State shared_target(Move& move, ClosureInfo& closure) {
    if (!move.target) move.target = state_for(items_of(move, closure.advanced), move.symbol);
    return move.target;
  }

  /// The target of the kernel's `own` move, together with the closure's on the same symbol.
  State joint_target(const Move& own, ClosureInfo& closure) {
    const std::span<Item> own_items = items_of(own, own_advanced_);
    const auto shared = std::ranges::lower_bound(closure.moves, own.symbol, {}, &Move::symbol);
    if (shared == closure.moves.end() || shared->symbol != own.symbol) {
      return state_for(own_items, own.symbol);
    }
    kernel_.clear();
    std::ranges::merge(own_items, items_of(*shared, closure.advanced), std::back_inserter(kernel_));
    return state_for(kernel_, own.symbol);
  }

  State state_for(std::span<const Item> kernel, Symbol symbol) {
    // A rule may hold the end of input too, but a parser that can accept does nothing else.
    if (symbol == Grammar::symbol(kEndOfInput) && grammar_.accepts(grammar_.rule(kernel[0]))) {
      kernel = kernel.first(1);
    }
    const bool lone = kernel.size() == 1;
    if (lone && lone_item_state_[kernel[0]]) return lone_item_state_[kernel[0]];
    const auto [core, is_new] = kernels_.intern(kernel);
    const State state(core.index());
    if (is_new) {
      parts_.cores.push_back(core);
      parts_.accessing_symbols.push_back(symbol);
      budget_.check("LR(0)", kernels_.size());
    }
    if (lone) lone_item_state_[kernel[0]] = state;
    return state;
  }

  /// Closures are found by the nonterminals after the dots of the kernel.
  Closure closure_of_own_moves() {
    nonterminals_.clear();
    for (const Move& move : own_moves_) {
      if (const Nonterminal seed = grammar_.nonterminal(move.symbol)) nonterminals_.push_back(seed);
    }
    const auto [id, is_new] = seeds_.intern(nonterminals_);
    if (is_new) closures_.push_back(close(id));
    return id;
  }

  ClosureInfo close(Closure id) {
    ClosureInfo closure;
    kernel_.clear();
    for (const Nonterminal seed : nonterminals_) closed_in_[seed] = id;
    while (!nonterminals_.empty()) {
      const Nonterminal lhs = nonterminals_.back();
      nonterminals_.pop_back();
      for (const Rule rule : grammar_.rules_of(lhs)) {
        const Item item = grammar_.first_item(rule);
        kernel_.push_back(item);
        if (!grammar_.next(item)) closure.empty_rules.push_back(rule);
        const Nonterminal first = grammar_.nonterminal(grammar_.next(item));
        if (first && std::exchange(closed_in_[first], id) != id) nonterminals_.push_back(first);
      }
    }
    closure_moves_.clear();
    sorter_.sort(kernel_, closure_moves_, closure.advanced);
    closure.moves = closure_moves_;
    for (const Move& move : closure.moves) {
      if (move.end - move.begin > 1) std::ranges::sort(items_of(move, closure.advanced));
      if (grammar_.is_terminal(move.symbol)) ++closure.terminal_moves;
    }
    closure.pending.resize(closure.terminal_moves);
    std::iota(closure.pending.begin(), closure.pending.end(), 0);
    return closure;
  }

  const Grammar& grammar_;
  const Budget& budget_;
  MoveSorter sorter_;
  AutomatonParts parts_;
  Interner<Core, Item> kernels_;
  IdVector<Item, State> lone_item_state_;  // Finds a kernel of one item without hashing.
  Interner<Closure, Nonterminal> seeds_;
  IdVector<Closure, ClosureInfo> closures_;
  IdVector<Nonterminal, Closure> closed_in_;

  // Scratch space.
  std::vector<Move> own_moves_;
  std::vector<Move> closure_moves_;
  std::vector<Item> own_advanced_;
  std::vector<Item> kernel_;
  std::vector<Nonterminal> nonterminals_;
  std::vector<Rule> rules_;
};

}  // namespace

Automaton build_lr0(const Grammar& grammar, const Budget& budget) {
  return Lr0Builder(grammar, budget).build();
}

}  // namespace anoa
