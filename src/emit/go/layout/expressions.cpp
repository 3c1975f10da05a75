// The formatter's walk through expressions.

#include <cmath>
#include <utility>

#include "emit/go/layout/formatter.hpp"

// NOLINTBEGIN(misc-no-recursion): Formatter bounds the depth of the code that it follows.
namespace anoa::golayout {
namespace {

using Form = Expression::Kind;

bool is_unary_sign(std::string_view text) {
  return text == "<-" || (text.size() == 1 && std::string_view("+-!^*&~").find(text) < 7);
}

std::size_t width_of(std::span<const Token> tokens) {
  std::size_t width = tokens.front().text.size();
  for (const Token& token : tokens.subspan(1)) {
    if (!token.is_dropped) width += token.text.size() + (token.gap.space ? 1 : 0);
  }
  return width;
}

/// gofmt aligns a key with those above it only if their widths are alike.
class KeyWidths {
 public:
  /// 0 is the width of an element on several lines.
  bool fits(std::size_t width, bool follows_blank_line) {
    constexpr std::size_t kSmall = 40;
    constexpr double kRatio = 2.5;
    bool is_alike = last_ > 0 && width > 0;
    if (is_alike && count_ > 0 && (last_ > kSmall || width > kSmall)) {
      const double ratio = static_cast<double>(width) / std::exp(log_sum_ / count_);
      is_alike = kRatio * ratio > 1 && ratio < kRatio;
    }
    if (follows_blank_line || !is_alike) *this = {};
    last_ = width;
    if (width > 0) {
      log_sum_ += std::log(static_cast<double>(width));
      ++count_;
    }
    return is_alike;
  }

 private:
  std::size_t last_ = 0;
  double log_sum_ = 0;
  int count_ = 0;
};

}  // namespace

Expression Formatter::expression(int lowest_level) {
  Expression left = unary();
  for (int level = 0; (level = precedence_of(peek())) >= lowest_level;) {
    extend(left, Form::binary);
    left.signs.push_back(take());
    const int continued = keep_break() ? 1 : 0;
    peek().gap.ends_alignment = true;
    indent_ += continued;
    left.add(expression(level + 1));
    indent_ -= continued;
  }
  return left;
}

void Formatter::extend(Expression& head, Form kind) {
  Expression whole;
  whole.kind = kind;
  whole.add(std::move(head));
  head = std::move(whole);
}

Expression Formatter::unary() {
  const Nesting nesting(*this, false);
  if (is_unary_sign(peek().text) && !(is("<-") && peek(1).text == "chan")) {
    const std::size_t sign = take();
    Expression result = unary();
    extend(result, Form::unary);
    result.signs.push_back(sign);
    return result;
  }
  const bool starts_with_type = is("[") || is("map") || is("struct");
  Expression head = operand();
  for (bool is_type = starts_with_type;; is_type = false) {
    if (is(".")) {
      selector(head);
    } else if (is("(")) {
      call(head);
    } else if (is("[")) {
      index(head);
    } else if (is("{") && (is_type || !in_control_clause_)) {
      composites_ += is_type ? 0 : 1;
      composite();
      extend(head, Form::selector);
    } else {
      return head;
    }
  }
}

Expression Formatter::operand() {
  if (is("(")) {
    const Nesting nesting(*this);
    const std::size_t opener = take();
    Expression inner = expression();
    const std::size_t closer = expect(")");
    if (inner.kind == Form::parentheses) {
      tokens_[opener].is_dropped = tokens_[closer].is_dropped = true;
      return inner;
    }
    extend(inner, Form::parentheses);
    inner.signs = {opener, closer};
    return inner;
  }
  if (is("func")) {
    type();
    if (is("{")) block();
  } else if (is("[") || is("map") || is("chan") || is("struct") || is("interface") || is("<-")) {
    type();
  } else if (peek().kind == Token::Kind::sign) {
    throw NotUnderstood();
  } else {
    take();
  }
  return {};
}

void Formatter::selector(Expression& head) {
  extend(head, Form::selector);
  take();
  if (accept("(")) {
    if (!accept("type")) type();
    expect(")");
    return;
  }
  const int continued = keep_break() ? 1 : 0;
  indent_ += continued;
  take();
  if (is("(")) call(head);
  indent_ -= continued;
}

void Formatter::call(Expression& head) {
  extend(head, Form::call);
  bracketed_list("(", ")", [&] {
    head.add(expression());
    accept("...");
  });
}

void Formatter::index(Expression& head) {
  const Nesting nesting(*this);
  extend(head, Form::index);
  take();
  while (!is("]")) {
    if (is(":")) {
      head.signs.push_back(take());
    } else if (accept(",")) {
      space();
    } else {
      head.add(expression());
    }
  }
  take();
}

void Formatter::composite() {
  const auto value = [&] { is("{") ? composite() : lone_expression(); };
  KeyWidths widths;
  std::vector<std::size_t> aligned_values;
  std::size_t count = 0;
  bracketed_list("{", "}", [&] {
    const std::size_t first = at_;
    const std::size_t breaks_before = breaks_;
    value();
    const std::size_t key_end = at_;
    const bool is_pair = accept(":");
    if (is_pair) {
      space();
      value();
    }
    const bool is_short = breaks_ == breaks_before;
    Token& start = tokens_[first];
    const bool follows_blank_line =
        start.line > tokens_[first - 1].last_line + 1 && !has_comment_before(first);
    const std::size_t width = width_of(std::span(tokens_).subspan(first, key_end - first));
    start.gap.ends_alignment |= !widths.fits(is_short ? width : 0, follows_blank_line);
    if (is_pair && is_short && start.gap.least_breaks > 0) aligned_values.push_back(key_end + 1);
    ++count;
  });
  for (const std::size_t token : aligned_values) tokens_[token].gap.cells = count > 1 ? 1 : 0;
}

std::vector<Expression> Formatter::expressions(bool may_start_with_break) {
  std::vector<Expression> found;
  list([&] { found.push_back(expression()); }, may_start_with_break);
  return found;
}

}  // namespace anoa::golayout
// NOLINTEND(misc-no-recursion)
