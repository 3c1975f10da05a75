#include "report/tree_drawing.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

constexpr std::string_view kDot = "•";
constexpr std::string_view kFold = "⋮";
constexpr std::string_view kNothing = "ε";

/// For each node, its parent; the root has itself.
std::vector<std::size_t> parents_in(std::span<const std::uint32_t> depths) {
  std::vector<std::size_t> parents;
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < depths.size(); ++at) {
    open.resize(depths[at]);
    parents.push_back(open.empty() ? 0 : open.back());
    open.push_back(at);
  }
  return parents;
}

std::string repeated(std::string_view piece, std::size_t count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

/// The nodes in the middle of a tall chain of rules that have one symbol each.
std::vector<bool> folded_nodes(const Grammar& grammar, const Derivation& tree) {
  constexpr std::size_t kTallestChain = 4;
  std::vector<bool> is_folded(tree.size());
  for (std::size_t top = 0, end = 0; top < tree.size(); top = std::max(end, top + 1)) {
    for (end = top; tree[end].rule && grammar.length(tree[end].rule) == 1;) ++end;
    for (std::size_t at = top + 1; end - top > kTallestChain && at + 1 < end; ++at)
      is_folded[at] = true;
  }
  return is_folded;
}

class Brackets {
 public:
  Brackets(const Grammar& grammar, const Derivation& tree, std::optional<std::size_t> dot)
      : grammar_(grammar),
        tree_(tree),
        is_folded_(folded_nodes(grammar, tree)),
        spans_(tree.size()) {
    if (dot == 0) add_column(kDot);
    std::size_t leaves = 0;
    for (std::size_t at = 0; at < tree.size(); ++at) {
      spans_[at] = {columns_.size(), columns_.size(), tree[at].rule ? 1U : 0U};
      if (tree[at].rule && grammar.length(tree[at].rule) == 0) add_column(kNothing);
      if (tree[at].rule) continue;
      add_column(grammar.name(tree[at].symbol));
      if (dot == ++leaves) add_column(kDot);
    }
  }

  /// Empty if it does not fit.
  std::vector<std::string> draw(std::size_t width) {
    if (columns_.size() > width) return {};
    measure();
    if (extent(0, columns_.size() - 1) > width) return {};
    std::vector<std::string> rows(spans_[0].height + 1);
    for (const Column& column : columns_) {
      const std::size_t room = column.width - display_width(column.text);
      rows[0] += sformat("{}{}{} ", std::string(room / 2, ' '), column.text,
                         std::string(room - (room / 2), ' '));
    }
    for (std::size_t at = 0; at < tree_.size(); ++at) {
      if (!tree_[at].rule || is_hidden(at)) continue;
      const auto [first, last, height] = spans_[at];
      const std::string_view label = label_of(at);
      const std::size_t start = first == 0 ? 0 : extent(0, first - 1) + 1;
      const std::size_t room = extent(first, last) - display_width(label) - 2;
      rows[height].append(start - display_width(rows[height]), ' ');
      const std::string_view gap = room >= 2 ? " " : "";
      const std::size_t rule = room - (2 * gap.size());
      rows[height] += sformat("└{0}{1}{2}{1}{3}┘", repeated("─", rule / 2), gap, label,
                              repeated("─", rule - (rule / 2)));
    }
    rows[0].erase(rows[0].find_last_not_of(' ') + 1);
    return rows;
  }

 private:
  struct Column {
    std::string_view text;
    std::size_t width;
  };
  struct Reach {
    std::size_t first;
    std::size_t last;
    std::size_t height;
  };

  /// A fold is drawn as one bracket.
  bool is_hidden(std::size_t at) const { return is_folded_[at] && is_folded_[at + 1]; }
  std::string_view label_of(std::size_t at) const {
    return is_folded_[at] ? kFold : std::string_view(grammar_.name(tree_[at].symbol));
  }

  void add_column(std::string_view text) { columns_.push_back({text, display_width(text)}); }

  std::size_t extent(std::size_t first, std::size_t last) const {
    std::size_t width = last - first;
    for (std::size_t at = first; at <= last; ++at) width += columns_[at].width;
    return width;
  }

  /// Widens columns until every label fits its bracket.
  void measure() {
    const std::vector<std::size_t> parents = parents_in(depths_in(grammar_, tree_));
    for (std::size_t at = tree_.size(); at-- > 0;) {
      const Reach span = spans_[at];
      const std::size_t needed = display_width(label_of(at)) + 2;
      if (tree_[at].rule) {
        columns_[span.last].width += needed - std::min(needed, extent(span.first, span.last));
      }
      if (at == 0) break;
      Reach& above = spans_[parents[at]];
      above.last = std::max(above.last, span.last);
      above.height = std::max(above.height, span.height + (is_hidden(parents[at]) ? 0 : 1));
    }
  }

  const Grammar& grammar_;
  const Derivation& tree_;
  std::vector<bool> is_folded_;
  std::vector<Column> columns_;
  std::vector<Reach> spans_;
};

}  // namespace

std::string draw_tree(const Grammar& grammar, const Derivation& tree,
                      std::optional<std::size_t> dot, std::string_view margin, std::size_t width) {
  std::string text;
  for (const std::string& row : Brackets(grammar, tree, dot).draw(width - margin.size())) {
    text += sformat("{}{}\n", margin, row);
  }
  return text.empty() ? outline_tree(grammar, tree, dot, margin) : text;
}

std::string outline_tree(const Grammar& grammar, const Derivation& tree,
                         std::optional<std::size_t> dot, std::string_view margin, LeafTexts texts) {
  // Below this depth the outline starts again at the margin, and says how much it has left out.
  constexpr std::size_t kLevels = 24;
  const std::vector<std::uint32_t> depths = depths_in(grammar, tree);
  std::vector<std::size_t> siblings_due;  // For each node above the current one.
  std::size_t leaves = 0;
  std::string text;
  for (std::size_t at = 0; at < tree.size(); ++at) {
    const Rule rule = tree[at].rule;
    siblings_due.resize(depths[at]);
    text += margin;
    if (depths[at] > 0) {
      --siblings_due.back();
      const std::size_t hidden = (depths[at] - 1) / kLevels * kLevels;
      if (hidden > 0) text += sformat("+{} ", hidden);
      for (std::size_t level = hidden; level + 1 < depths[at]; ++level) {
        text += siblings_due[level] > 0 ? "│ " : "  ";
      }
      text += siblings_due.back() > 0 ? "├ " : "└ ";
    }
    if (at == 0 && dot == 0) text += sformat("{} ", kDot);
    text += take_label(grammar, tree[at], texts);
    if (rule) siblings_due.push_back(grammar.length(rule));
    if (rule && grammar.length(rule) == 0) text += sformat(": {}", kNothing);
    if (!rule && dot == ++leaves) text += sformat(" {}", kDot);
    text += '\n';
  }
  return text;
}

}  // namespace anoa
