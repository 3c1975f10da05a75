// The formatter's walk through statements.

#include <algorithm>

#include "emit/go/layout/formatter.hpp"

// NOLINTBEGIN(misc-no-recursion): Formatter bounds the depth of the code that it follows.
namespace anoa::golayout {

void Formatter::statements() {
  lines([&] { statement(); });
}

void Formatter::block() {
  space();
  expect("{");
  indented_until("}", [&] { statements(); });
}

void Formatter::clauses() {
  const Nesting nesting(*this);
  space();
  expect("{");
  // A comment before a clause may stand at either depth; it goes with the clause.
  while (is("case") || is("default")) {
    force_break();
    peek().gap.starts_statement = peek().gap.ends_alignment = true;
    if (tokens_[take()].text == "case") {
      space();
      simple_statement();
    }
    expect(":");
    ++indent_;
    statements();
    --indent_;
  }
  force_break();
  peek().gap.most_breaks = 1;
  tokens_[expect("}")].comment_indent = indent_ + 1;
}

void Formatter::simple_statement() {
  std::vector<Expression> parts;
  if (!is("range")) parts = expressions(at_ > 0 && tokens_[at_ - 1].text == "case");
  int depth = 1;
  const std::string_view sign = peek().text;
  if (accept("++") || accept("--")) {
    depth = 2;
  } else if (peek().kind == Token::Kind::sign && (sign.ends_with('=') || sign == "<-")) {
    spaced(sign);
    if (!is("range")) {
      std::vector<Expression> values = expressions(true);
      if (parts.size() > 1 && values.size() > 1) depth = 2;
      std::ranges::move(values, std::back_inserter(parts));
    }
  }
  if (accept("range")) {
    space();
    parts.push_back(expression());
  }
  for (const Expression& part : parts) space_out(part, depth, tokens_);
}

/// Results that take several lines are indented as a whole.
void Formatter::return_statement() {
  take();
  if (is(";") || at_closer()) return;
  space();
  const std::size_t first = at_;
  std::size_t first_break = 0;
  int long_results = 0;
  list(
      [&] {
        if (first_break == 0 && peek().gap.least_breaks > 0) first_break = at_;
        const std::size_t breaks_before = breaks_;
        lone_expression();
        long_results += breaks_ > breaks_before ? 1 : 0;
      },
      false);
  if (first_break == 0 && long_results < 2) return;
  for (std::size_t token = first; token < (first_break > 0 ? first_break : at_); ++token) {
    ++tokens_[token].indent;
    ++tokens_[token].comment_indent;
  }
}

void Formatter::control_clause() {
  const Nesting nesting(*this);
  in_control_clause_ = true;
  take();
  while (space(), !is("{")) {
    if (is(";")) {
      const bool follows_nothing = tokens_[at_ - 1].text == ";" || tokens_[at_ - 1].text == "for";
      tokens_[take()].gap.space = follows_nothing;
      continue;
    }
    const std::size_t first = at_;
    const std::size_t composites_before = composites_;
    simple_statement();
    // Parentheses around a whole condition go, unless a composite literal needs them.
    std::size_t last = first;
    for (int depth = 0; last < at_; ++last) {
      depth += (tokens_[last].text == "(" ? 1 : 0) - (tokens_[last].text == ")" ? 1 : 0);
      if (depth == 0) break;
    }
    if (last == first || last + 1 != at_ || composites_ > composites_before) continue;
    std::size_t opener = first;
    for (; tokens_[opener].is_dropped; --last) ++opener;
    tokens_[opener].is_dropped = tokens_[last].is_dropped = true;
  }
}

void Formatter::statement() {
  const Nesting nesting(*this);
  const std::string_view first = peek().text;
  if (first == "var" || first == "const" || first == "type") return declaration();
  if (first == "return") return return_statement();
  if (first == "{") return block();
  if (first == "if" || first == "for") {
    control_clause();
    block();
    if (!is("else")) return;
    spaced("else");
    statement();
  } else if (first == "select" && peek(2).text == "}" && !has_comment_before(at_ + 2)) {
    take();
    tokens_[take()].gap.space = true;
    take();
  } else if (first == "switch" || first == "select") {
    control_clause();
    clauses();
  } else if (accept("go") || accept("defer") || accept("goto") || accept("break") ||
             accept("continue")) {
    if (is(";") || at_closer()) return;
    space();
    lone_expression();
  } else if (peek().kind == Token::Kind::word && peek(1).text == ":") {
    --tokens_[take()].indent;
    take();
  } else {
    simple_statement();
  }
}

}  // namespace anoa::golayout
// NOLINTEND(misc-no-recursion)
