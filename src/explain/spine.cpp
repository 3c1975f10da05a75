#include "explain/spine.hpp"

#include <map>

#include "base/agenda.hpp"

namespace anoa {
namespace {

/// A phrase that starts at some height of the stack.
struct Place {
  std::size_t height;
  Nonterminal nonterminal;
  bool awaits_follower;
  auto operator<=>(const Place&) const = default;
};

struct Ascent {
  Place from;
  Item item;  // With the dot after the phrase of `from`. None at the start.
  Place to;
};

/// The cheapest chain of rules that leads from `start` up to `$accept`, listed from the top down.
std::vector<Ascent> find_ascents(const SearchContext& context, Place start,
                                 std::span<const State> path, Terminal follower) {
  const Grammar& grammar = context.grammar;
  const Place top{0, kAccept, false};
  std::map<Place, Ascent> arrivals;
  Agenda<Ascent> agenda;
  agenda.push(0, {start, Item(), start});
  while (!arrivals.contains(top)) {
    const std::uint64_t cost = agenda.least_cost();
    const Ascent ascent = agenda.pop();
    const Place place = ascent.to;
    if (!arrivals.emplace(place, ascent).second) continue;
    for (const Item item : context.users(path[place.height], place.nonterminal)) {
      Place above{place.height + 1 - grammar.dot(item), grammar.lhs(grammar.rule(item)), false};
      if (place.awaits_follower && !context.corners.can_begin(item, follower)) {
        if (!grammar.nullable_rest(item)) continue;
        above.awaits_follower = true;
      }
      agenda.push(cost + 1 + context.yields.cost(grammar.rest(item)), {place, item, above});
    }
  }
  std::vector<Ascent> ascents;
  for (Ascent at = arrivals.at(top); at.item; at = arrivals.at(at.from)) ascents.push_back(at);
  return ascents;
}

}  // namespace

std::vector<SpineNode> grow_spine(SearchContext& context, DerivationBuilder& builder,
                                  DerivationBuilder::Node phrase, std::span<const State> path,
                                  Terminal follower) {
  const Grammar& grammar = context.grammar;
  const Place start{path.size() - 1, grammar.nonterminal(builder.symbol(phrase)), bool{follower}};
  std::vector<Ascent> ascents = find_ascents(context, start, path, follower);
  std::ranges::reverse(ascents);
  std::vector<SpineNode> spine{{phrase, Item(), !follower}};
  for (const auto& [from, item, to] : ascents) {
    const DerivationBuilder::Node node = builder.above(spine.back().node, item - 1);
    spine.push_back({node, item - 1, !to.awaits_follower});
    for (Item at = item; from.awaits_follower && grammar.next(at); at = at + 1) {
      const DerivationBuilder::Node child = builder.child(node, grammar.dot(at));
      if (context.corners.can_begin(grammar.next(at), follower)) {
        builder.make_begin_with(child, follower);
        break;
      }
      builder.derive_empty(child);
    }
  }
  std::ranges::reverse(spine);
  return spine;
}

}  // namespace anoa
