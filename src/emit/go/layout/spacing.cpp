#include "emit/go/layout/spacing.hpp"

#include <algorithm>
#include <array>
#include <string>

// NOLINTBEGIN(misc-no-recursion): Formatter bounds the depth of the code that it follows.
namespace anoa::golayout {
namespace {

using Shape = Expression::Kind;

constexpr int kAdding = 4;
constexpr int kMultiplying = 5;

struct Mixture {
  bool adds = false;
  bool multiplies = false;
  int fusing = 0;  // The highest level at which two signs would read as one without a blank.
};

void survey(const Expression& binary, std::span<const Token> tokens, Mixture& mixture) {
  const Token& sign = tokens[binary.signs[0]];
  mixture.adds |= precedence_of(sign) == kAdding;
  mixture.multiplies |= precedence_of(sign) == kMultiplying;
  for (const Expression& operand : binary.operands) {
    if (operand.kind == Shape::binary) survey(operand, tokens, mixture);
  }
  if (binary.operands[1].kind != Shape::unary) return;
  const std::string pair = std::string(sign.text).append(tokens[binary.operands[1].signs[0]].text);
  if (pair == "/*" || pair == "&&" || pair == "&^") mixture.fusing = kMultiplying;
  if (pair == "++" || pair == "--") mixture.fusing = std::max(mixture.fusing, kAdding);
}

void space_binary(const Expression& binary, int depth, std::span<Token> tokens) {
  Mixture mixture;
  survey(binary, tokens, mixture);
  int highest_spaced = mixture.adds && mixture.multiplies ? kAdding : kMultiplying;
  if (depth > 1) highest_spaced = kAdding - 1;
  if (mixture.fusing > 0) highest_spaced = mixture.fusing;
  const std::size_t sign = binary.signs[0];
  const int level = precedence_of(tokens[sign]);
  tokens[sign].gap.space = tokens[sign + 1].gap.space = level <= highest_spaced;
  const Expression& left = binary.operands[0];
  const bool chains = left.kind == Shape::binary && precedence_of(tokens[left.signs[0]]) == level;
  space_out(left, chains ? depth : depth + 1, tokens);
  space_out(binary.operands[1], depth + 1, tokens);
}

void space_index(const Expression& index, int depth, std::span<Token> tokens) {
  const std::span bounds = std::span(index.operands).subspan(1);
  space_out(index.operands[0], 1, tokens);
  for (const Expression& bound : bounds) space_out(bound, depth + 1, tokens);
  if (depth > 1 || bounds.size() < 2 ||
      std::ranges::count(bounds, Shape::binary, &Expression::kind) == 0) {
    return;
  }
  for (const std::size_t colon : index.signs) {
    tokens[colon].gap.space = tokens[colon - 1].text != "[";
    tokens[colon + 1].gap.space = true;
  }
}

}  // namespace

int precedence_of(const Token& token) {
  constexpr auto kLevels = std::to_array<std::pair<std::string_view, int>>({{"||", 1},
                                                                            {"&&", 2},
                                                                            {"==", 3},
                                                                            {"!=", 3},
                                                                            {"<", 3},
                                                                            {"<=", 3},
                                                                            {">", 3},
                                                                            {">=", 3},
                                                                            {"+", 4},
                                                                            {"-", 4},
                                                                            {"|", 4},
                                                                            {"^", 4},
                                                                            {"*", 5},
                                                                            {"/", 5},
                                                                            {"%", 5},
                                                                            {"<<", 5},
                                                                            {">>", 5},
                                                                            {"&", 5},
                                                                            {"&^", 5}});
  for (const auto& [sign, level] : kLevels) {
    if (sign == token.text) return level;
  }
  return 0;
}

void Expression::add(Expression operand) {
  constexpr int kTallest = 500;
  height = std::max(height, operand.height + 1);
  if (height > kTallest) throw NotUnderstood();
  operands.push_back(std::move(operand));
}

void space_out(const Expression& expression, int depth, std::span<Token> tokens) {
  if (expression.kind == Shape::binary) return space_binary(expression, depth, tokens);
  if (expression.kind == Shape::index) return space_index(expression, depth, tokens);
  if (expression.kind == Shape::unary && tokens[expression.signs[0]].text == "*") depth = 1;
  if (expression.kind == Shape::parentheses) depth = std::max(depth - 1, 1);
  if (expression.kind == Shape::call && expression.operands.size() > 2) ++depth;
  for (const Expression& operand : expression.operands) space_out(operand, depth, tokens);
}

}  // namespace anoa::golayout
// NOLINTEND(misc-no-recursion)
