#include "verify/oracle.hpp"

namespace anoa {

Oracle::Oracle(const Grammar& grammar, Parsing parsing)
    : grammar_(grammar),
      parsing_(parsing),
      width_(words_for(grammar.terminal_count())),
      first_(grammar.symbol_count(), grammar.terminal_count()),
      vanishes_(grammar.symbol_count()),
      rows_(0, grammar.terminal_count()),
      item_lookaheads_(grammar.item_count(), grammar.terminal_count()),
      passed_on_(grammar.terminal_count()) {
  find_first_sets();
  // Once the end of input is shifted, a parser accepts whatever follows.
  for (const Terminal terminal : grammar.terminals()) passed_on_->insert(terminal);
  for (const Rule rule : grammar.rules_of(kAccept)) {
    key_.push_back(grammar.first_item(rule).index());
    key_.insert(key_.end(), passed_on_->words().begin(), passed_on_->words().end());
  }
  kernels_.intern(key_);
}

bool Oracle::add_first_of(std::span<const Symbol> symbols, BitRef<Terminal> set) const {
  for (const Symbol symbol : symbols) {
    set.unite(first_[symbol]);
    if (!vanishes_[symbol]) return false;
  }
  return true;
}

void Oracle::find_first_sets() {
  for (const Terminal terminal : grammar_.terminals()) {
    first_[Grammar::symbol(terminal)].insert(terminal);
  }
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Rule rule : grammar_.rules()) {
      const Symbol lhs = grammar_.symbol(grammar_.lhs(rule));
      passed_on_->clear();
      const bool vanishes = add_first_of(grammar_.rhs(rule), *passed_on_) || vanishes_[lhs];
      changed = changed || vanishes != vanishes_[lhs] || !first_[lhs].includes(*passed_on_);
      vanishes_[lhs] = vanishes;
      first_[lhs].unite(*passed_on_);
    }
  }
}

Oracle::KernelItem Oracle::kernel_item(Node node, std::size_t position) const {
  const std::span<const Word> words = kernels_[Key(node)].subspan(position * (1 + width_));
  return {Item(words[0]), TerminalView(words.subspan(1, width_))};
}

void Oracle::close(Node node) {
  for (const Item item : items_) item_lookaheads_[item].clear();
  items_.clear();
  const auto add = [&](Item item, TerminalView lookaheads) {
    const BitRef<Terminal> present = item_lookaheads_[item];
    if (present.includes(lookaheads)) return;
    if (present.empty()) items_.push_back(item);
    present.unite(lookaheads);
    if (grammar_.is_nonterminal(grammar_.next(item))) work_.push_back(item);
  };
  for (std::size_t i = 0; i < kernel_size(node); ++i) {
    add(kernel_item(node, i).item, kernel_item(node, i).lookaheads);
  }
  while (!work_.empty()) {
    const Item item = work_.back();
    work_.pop_back();
    const BitRef<Terminal> passed_on = *passed_on_;
    passed_on.clear();
    if (add_first_of(grammar_.rest(item + 1), passed_on)) passed_on.unite(item_lookaheads_[item]);
    for (const Rule rule : grammar_.rules_of(grammar_.nonterminal(grammar_.next(item)))) {
      add(grammar_.first_item(rule), passed_on);
    }
  }
}

const Oracle::Expansion& Oracle::expand(Node node) {
  if (expansions_.size() <= node) expansions_.resize(2 * state_count());
  Expansion& expansion = expansions_[node];
  if (expansion.done) return expansion;
  close(node);
  std::ranges::sort(items_, {}, [&](Item item) {
    return (Word{grammar_.next(item).index()} << 32) | item.index();
  });
  expansion = {true, edges_.size(), 0, completed_.size(), 0};
  key_.clear();
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Symbol next = grammar_.next(items_[i]);
    const TerminalView lookaheads = item_lookaheads_[items_[i]];
    if (!next) {
      completed_.push_back({grammar_.rule(items_[i]), rows_.add_rows(1)});
      rows_[completed_.back().lookaheads].assign(lookaheads);
      ++expansion.completed_count;
      continue;
    }
    key_.push_back((items_[i] + 1).index());
    for (const Word word : lookaheads.words()) key_.push_back(word);
    if (i + 1 < items_.size() && grammar_.next(items_[i + 1]) == next) continue;
    edges_.push_back({next, kernels_.intern(key_).first.index()});
    ++expansion.edge_count;
    key_.clear();
  }
  return expansion;
}

bool Oracle::expand_all(std::size_t limit) {
  for (Node node = 0; node < state_count() && state_count() <= limit; ++node) expand(node);
  return state_count() <= limit;
}

std::span<const Oracle::Edge> Oracle::edges(Node node) {
  const Expansion& expansion = expand(node);
  return std::span(edges_).subspan(expansion.first_edge, expansion.edge_count);
}

std::span<const Oracle::Completed> Oracle::completed(Node node) {
  const Expansion& expansion = expand(node);
  return std::span(completed_).subspan(expansion.first_completed, expansion.completed_count);
}

TerminalView Oracle::lookaheads(Node node, Rule rule) {
  const Row row = std::ranges::find(completed(node), rule, &Completed::rule)->lookaheads;
  return rows_[row];
}

Machine::Node Oracle::successor(Node node, Symbol symbol) {
  return std::ranges::lower_bound(edges(node), symbol, {}, &Edge::symbol)->target;
}

// From Bison's manual, "How Precedence Works".
bool Oracle::settle(Node node, Terminal terminal) {
  bool shifts =
      std::ranges::binary_search(edges(node), Grammar::symbol(terminal), {}, &Edge::symbol);
  bool applies = shifts;
  const auto [level, associativity] = grammar_.precedence(terminal);
  actions_.clear();
  for (const auto [rule, row] : completed(node)) {
    if (!rows_[row].contains(terminal)) continue;
    applies = true;
    const std::uint32_t rule_level = grammar_.precedence(rule).level;
    if (shifts && level != 0 && rule_level != 0) {
      const bool tie = rule_level == level;
      if (tie && associativity == Associativity::nonassoc) {
        actions_.clear();
        return true;
      }
      if (rule_level < level || (tie && associativity == Associativity::right)) continue;
      if (rule_level > level || associativity == Associativity::left) shifts = false;
    }
    actions_.push_back(Action::reduce(rule));
  }
  if (shifts) actions_.insert(actions_.begin(), Action::shift());
  return applies;
}

bool Oracle::has_candidates(Node node, Terminal terminal) { return settle(node, terminal); }

bool Oracle::has_conflict(Node node, Terminal terminal) {
  return settle(node, terminal) && actions_.size() > 1;
}

std::span<const Action> Oracle::actions(Node node, Terminal terminal) {
  settle(node, terminal);
  if (parsing_ == Parsing::deterministic && actions_.size() > 1) actions_.resize(1);
  return actions_;
}

}  // namespace anoa
