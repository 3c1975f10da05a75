#include "report/node_tree_text.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "report/text_phrases.hpp"

namespace anoa {
namespace {

/// Generated parsers write the same bytes, so this does not go through the JSON library.
std::string json_quoted(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto [code_point, length] = first_character(text);
    const std::string escaped = quoted_text(text.substr(0, length));
    quoted += escaped.starts_with("\"\\x")
                  ? sformat("\\u{:04x}", code_point < 0 ? 0xFFFD : code_point)
                  : escaped.substr(1, escaped.size() - 2);
    text.remove_prefix(length);
  }
  return quoted + '"';
}

class NodePrinter {
 public:
  NodePrinter(const Grammar& grammar, const TreeShape& shape, std::optional<std::string_view> text)
      : grammar_(grammar), shape_(shape), text_(text) {}

  void flat(const NodeTree::Node& node, bool is_entering) {
    if (is_entering)
      out += sformat("{}{}{}", out.empty() ? "" : " ", is_token(node) ? "" : "(", title(node));
    if (!is_entering && !is_token(node)) out += ')';
  }

  void json(const NodeTree::Node& node, bool is_entering) {
    if (!is_entering) {
      out += is_token(node) ? "}" : "]}";
      return;
    }
    out += sformat("{}{{\"kind\":{}", out.ends_with('}') ? "," : "",
                   json_quoted(shape_.kinds[node.kind].name));
    if (node.field) out += ",\"field\":" + json_quoted(shape_.fields[node.field]);
    out += sformat(R"(,"begin":{},"end":{}{}{})", node.range.begin, node.range.end,
                   node.is_missing ? R"(,"missing":true)" : "",
                   node.is_error ? R"(,"error":true)" : "");
    out += is_token(node) ? ",\"text\":" + json_quoted(text_of(node)) : ",\"children\":[";
  }

  void outline(const NodeTree::Node& node, bool is_entering) {
    // Past this, a margin would make the size quadratic.
    constexpr std::size_t kDeepestMargin = 40;
    if (is_entering) {
      out.append(2 * std::min(depth_, kDeepestMargin), ' ');
      out += sformat("{}{}{}\n", depth_ > kDeepestMargin ? sformat("[{}] ", depth_) : "",
                     node.field ? shape_.fields[node.field] + " = " : "", title(node));
    }
    depth_ = is_entering ? depth_ + 1 : depth_ - 1;
  }

  std::string out;

 private:
  bool is_token(const NodeTree::Node& node) const {
    return node.kind.index() < grammar_.terminal_count() &&
           node.kind.index() != kErrorToken.index();
  }
  std::string_view text_of(const NodeTree::Node& node) const {
    return text_ ? text_->substr(node.range.begin, node.range.end - node.range.begin) : "";
  }
  std::string title(const NodeTree::Node& node) const {
    const TreeShape::Kind& kind = shape_.kinds[node.kind];
    if (node.is_missing) return "MISSING:" + kind.name;
    return (node.is_error && node.kind.index() != kErrorToken.index() ? "ERROR:" : "") + kind.name +
           (kind.shows_text && text_ ? ':' + quoted_text(text_of(node)) : "");
  }

  const Grammar& grammar_;
  const TreeShape& shape_;
  std::optional<std::string_view> text_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string node_tree_text(const Grammar& grammar, const TreeShape& shape, const NodeTree& tree,
                           std::optional<std::string_view> text, TreeFormat format) {
  NodePrinter printer(grammar, shape, text);
  const auto print = format == TreeFormat::flat   ? &NodePrinter::flat
                     : format == TreeFormat::json ? &NodePrinter::json
                                                  : &NodePrinter::outline;
  tree.walk(tree.root, [&](NodeId node, bool is_entering) {
    (printer.*print)(tree.nodes[node], is_entering);
  });
  return std::move(printer.out) + (format == TreeFormat::outline ? "" : "\n");
}

}  // namespace anoa
