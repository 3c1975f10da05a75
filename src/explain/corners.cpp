#include "explain/corners.hpp"

#include "base/agenda.hpp"

namespace anoa {

Corners::Corners(const Grammar& grammar)
    : grammar_(grammar),
      first_(first_sets(grammar)),
      weights_(grammar.item_count()),
      known_(grammar.symbol_count()),
      last_found_in_(grammar.symbol_count()) {
  std::vector<std::pair<Symbol, Item>> by_next;
  std::vector<std::pair<Symbol, Item>> by_lhs;
  for (const Rule rule : grammar.rules()) {
    for (Item item = grammar.first_item(rule); grammar.next(item); item = item + 1) {
      by_next.emplace_back(grammar.next(item), item);
      by_lhs.emplace_back(grammar.symbol(grammar.lhs(rule)), item);
      if (!grammar.nullable(grammar.next(item))) break;
    }
    for (Item item = grammar.last_item(rule); item != grammar.first_item(rule); item = item - 1) {
      weights_[item - 1] = weights_[item] + (grammar.nullable(grammar.next(item - 1)) ? 0 : 1);
    }
  }
  begun_by_ = {grammar.symbol_count(), by_next};
  beginnings_ = {grammar.symbol_count(), by_lhs};
}

std::span<const Corners::Corner> Corners::of(Symbol whole) {
  std::vector<Corner>& corners = known_[whole];
  if (!corners.empty()) return corners;
  Agenda<Corner> agenda;
  agenda.push(0, {whole, 0, Item()});
  while (!agenda.empty()) {
    const Corner corner = agenda.pop();
    if (std::exchange(last_found_in_[corner.symbol], whole) == whole) continue;
    corners.push_back(corner);
    for (const Item item : beginnings_[corner.symbol]) {
      const std::uint32_t distance = corner.distance + weight(item + 1);
      agenda.push(distance, {grammar_.next(item), distance, item});
    }
  }
  std::ranges::sort(corners, {}, &Corner::symbol);
  return corners;
}

const Corners::Corner* Corners::find(Symbol whole, Symbol corner) {
  const std::span<const Corner> corners = of(whole);
  const auto found = std::ranges::lower_bound(corners, corner, {}, &Corner::symbol);
  return found != corners.end() && found->symbol == corner ? &*found : nullptr;
}

bool Corners::can_begin(Symbol symbol, Terminal terminal) const {
  return grammar_.is_terminal(symbol) ? symbol == Grammar::symbol(terminal)
                                      : first_[grammar_.nonterminal(symbol)].contains(terminal);
}

bool Corners::can_begin(Item item, Terminal terminal) const {
  return any_first(item, [&](Symbol symbol) { return can_begin(symbol, terminal); });
}

bool Corners::can_begin(Item item, TerminalView terminals) const {
  return any_first(item, [&](Symbol symbol) {
    return grammar_.is_terminal(symbol)
               ? terminals.contains(grammar_.terminal(symbol))
               : terminals.intersects(first_[grammar_.nonterminal(symbol)]);
  });
}

}  // namespace anoa
