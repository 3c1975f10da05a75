#include "syntax/tree.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {

std::span<const Trivia> SyntaxTree::trivia_before(std::uint32_t token) const {
  const auto first_from = [&](std::uint32_t offset) {
    return std::ranges::lower_bound(trivia, offset, {},
                                    [](const Trivia& piece) { return piece.span.begin; });
  };
  return {token == 0 ? trivia.begin() : first_from(tokens[token - 1].span.end),
          first_from(tokens[token].span.begin)};
}

std::string print_tree(const SyntaxTree& tree, const SourceFile& source) {
  std::string bytes(source.has_byte_order_mark() ? kByteOrderMark : "");
  for (const Statement& statement : tree.statements) {
    for (std::uint32_t token = statement.tokens.begin; token < statement.tokens.end; ++token) {
      for (const Trivia& piece : tree.trivia_before(token)) {
        bytes += source.original_text(piece.span);
      }
      bytes += source.original_text(tree.tokens[token].span);
    }
  }
  return bytes;
}

}  // namespace anoa
