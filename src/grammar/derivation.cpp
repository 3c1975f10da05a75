#include "grammar/derivation.hpp"

namespace anoa {

std::vector<std::uint32_t> depths_in(const Grammar& grammar, const Derivation& tree) {
  std::vector<std::uint32_t> depths;
  std::vector<std::uint32_t> pending{0};
  for (const TreeNode node : tree) {
    depths.push_back(pending.back());
    pending.pop_back();
    if (node.rule) pending.insert(pending.end(), grammar.length(node.rule), depths.back() + 1);
  }
  return depths;
}

std::vector<Symbol> leaves_of(const Derivation& tree) {
  std::vector<Symbol> leaves;
  for (const TreeNode node : tree) {
    if (!node.rule) leaves.push_back(node.symbol);
  }
  return leaves;
}

std::string_view take_label(const Grammar& grammar, TreeNode node, LeafTexts& leaves) {
  if (node.rule || leaves.empty()) return grammar.name(node.symbol);
  const std::string& text = std::exchange(leaves, leaves.subspan(1)).front();
  return text.empty() ? grammar.name(node.symbol) : text;
}

std::string describe(const Grammar& grammar, const Derivation& tree, LeafTexts leaves) {
  const std::vector<std::uint32_t> depths = depths_in(grammar, tree);
  std::string text;
  for (std::size_t at = 0; at < tree.size(); ++at) {
    if (at > 0) text += ' ';
    if (tree[at].rule) text += '(';
    text += take_label(grammar, tree[at], leaves);
    const std::uint32_t next_depth = at + 1 < tree.size() ? depths[at + 1] : 0;
    text.append(depths[at] + (tree[at].rule ? 1 : 0) - next_depth, ')');
  }
  return text;
}

}  // namespace anoa
