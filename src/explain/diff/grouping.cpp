#include "explain/diff/grouping.hpp"

#include <map>
#include <set>

namespace anoa {
namespace {

struct TreePhrases {
  using Extent = std::pair<std::size_t, std::size_t>;

  std::set<Extent> extents;                   // Of two tokens or more.
  std::set<std::pair<Extent, Symbol>> named;  // By the nonterminals that both grammars have.
  std::map<Extent, Extent> nodes;  // For each extent, where the lowest subtree with it lies.
};

TreePhrases phrases_of(const Grammar& grammar, const Derivation& tree,
                       const IdVector<Symbol, Symbol>& shared) {
  TreePhrases phrases;
  const std::vector<std::uint32_t> depths = depths_in(grammar, tree);
  std::vector<std::pair<std::size_t, std::size_t>> open;
  std::size_t position = 0;
  for (std::size_t at = 0; at < tree.size(); ++at) {
    if (tree[at].rule) {
      open.emplace_back(at, position);
    } else {
      ++position;
    }
    for (; open.size() > (at + 1 < tree.size() ? depths[at + 1] : 0); open.pop_back()) {
      const auto [node, begin] = open.back();
      const Symbol symbol = tree[node].symbol;
      phrases.nodes.try_emplace({begin, position}, node, at + 1);
      if (position - begin > 1) phrases.extents.emplace(begin, position);
      if (shared[symbol]) phrases.named.insert({{begin, position}, shared[symbol]});
    }
  }
  return phrases;
}

bool are_unlike(const TreePhrases& first, const TreePhrases& second) {
  const auto part = [](const auto& left, const auto& right) {
    return !std::ranges::includes(left, right) && !std::ranges::includes(right, left);
  };
  return part(first.extents, second.extents) || part(first.named, second.named);
}

IdVector<Symbol, Symbol> shared_of_new(const Grammar& grammar, const Correspondence& same) {
  IdVector<Symbol, Symbol> shared(grammar.symbol_count());
  for (const Symbol symbol : same.symbols) {
    if (symbol) shared[symbol] = symbol;
  }
  return shared;
}

}  // namespace

std::array<Derivation, 2> differing_parts(std::array<const Grammar*, 2> grammars,
                                          const Correspondence& same,
                                          std::array<Derivation, 2> trees) {
  using Extent = TreePhrases::Extent;
  const std::array phrases{phrases_of(*grammars[0], trees[0], same.symbols),
                           phrases_of(*grammars[1], trees[1], shared_of_new(*grammars[1], same))};
  std::vector<Extent> differing;
  std::ranges::set_symmetric_difference(phrases[0].extents, phrases[1].extents,
                                        std::back_inserter(differing));
  std::vector<std::pair<Extent, Symbol>> named;
  std::ranges::set_symmetric_difference(phrases[0].named, phrases[1].named,
                                        std::back_inserter(named));
  for (const auto& [extent, symbol] : named) differing.push_back(extent);
  std::optional<Extent> best;
  for (const Extent& whole : phrases[0].extents) {
    const auto is_inside = [&](Extent part) {
      return whole.first <= part.first && part.second <= whole.second && part != whole;
    };
    if (std::ranges::all_of(differing, is_inside) &&
        (!best || whole.second - whole.first < best->second - best->first))
      best = whole;
  }
  for (std::size_t side = 0; best && side < trees.size(); ++side) {
    const auto [first, end] = phrases.at(side).nodes.at(*best);
    const std::span<const TreeNode> part = std::span(trees.at(side)).subspan(first, end - first);
    trees.at(side) = Derivation(part.begin(), part.end());
  }
  return trees;
}

std::optional<std::array<Derivation, 2>> regrouping(
    std::array<const Grammar*, 2> grammars, const Correspondence& same,
    const std::array<std::vector<Derivation>, 2>& trees) {
  if (std::max(trees[0].size(), trees[1].size()) >= kMostTreesCompared) return std::nullopt;
  const IdVector<Symbol, Symbol> in_new = shared_of_new(*grammars[1], same);
  std::array<std::vector<TreePhrases>, 2> phrases;
  for (const std::size_t side : {0, 1}) {
    for (const Derivation& tree : trees.at(side))
      phrases.at(side).push_back(
          phrases_of(*grammars.at(side), tree, side == 0 ? same.symbols : in_new));
  }
  for (const std::size_t side : {0, 1}) {
    for (std::size_t at = 0; at < trees.at(side).size(); ++at) {
      const auto is_unlike = [&](const TreePhrases& other) {
        return are_unlike(phrases.at(side)[at], other);
      };
      if (std::ranges::all_of(phrases.at(1 - side), is_unlike))
        return std::array{trees[0][side == 0 ? at : 0], trees[1][side == 1 ? at : 0]};
    }
  }
  return std::nullopt;
}

}  // namespace anoa
