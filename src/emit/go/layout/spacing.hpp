// Which operators of an expression get blanks. gofmt drops them where that shows precedence, and
// inside brackets and lists.
#pragma once

#include <span>

#include "emit/go/layout/tokens.hpp"

namespace anoa::golayout {

/// Of a binary operator, from 1 to 5; 0 for any other token.
int precedence_of(const Token& token);

struct Expression {
  enum class Kind : std::uint8_t { plain, binary, unary, selector, parentheses, call, index };

  Expression() = default;
  /// Throws `NotUnderstood` if the tree gets too tall.
  void add(Expression operand);

  Kind kind = Kind::plain;
  std::vector<std::size_t> signs;    // The operator, the parentheses, or the colons of a slice.
  std::vector<Expression> operands;  // Of a call or an index, the first is what it applies to.
  int height = 0;
};

/// `depth` is 1 for an expression that stands alone, and more where space is short.
void space_out(const Expression& expression, int depth, std::span<Token> tokens);

}  // namespace anoa::golayout
