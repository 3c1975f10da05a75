// The formatter's steps through the tokens, and its lists.

#include <algorithm>

#include "emit/go/layout/formatter.hpp"

namespace anoa::golayout {

bool Formatter::at_closer() { return is("}") || is(")") || is("]") || is(""); }

std::size_t Formatter::take() {
  Token& token = peek();
  if (token.kind == Token::Kind::end) throw NotUnderstood();
  token.indent = token.comment_indent = indent_;
  breaks_ += token.last_line - token.line;
  return at_++;
}

std::size_t Formatter::expect(std::string_view text) {
  if (!is(text)) throw NotUnderstood();
  return take();
}

bool Formatter::accept(std::string_view text) {
  if (!is(text)) return false;
  take();
  return true;
}

void Formatter::spaced(std::string_view sign) {
  space();
  expect(sign);
  space();
}

void Formatter::drop_semicolons() {
  while (is(";")) tokens_[take()].is_dropped = true;
}

bool Formatter::keep_break() {
  if (peek().line == tokens_[at_ - 1].last_line) return false;
  force_break();
  return true;
}

void Formatter::force_break() {
  peek().gap.least_breaks = 1;
  peek().gap.most_breaks = 2;
  ++breaks_;
}

bool Formatter::has_comment_before(std::size_t token) const {
  const std::size_t first = token > 0 && tokens_[token - 1].text == ";" ? token - 1 : token;
  const auto next = std::ranges::lower_bound(text_.comments, first, {}, &Comment::next_token);
  return next != text_.comments.end() && next->next_token <= token;
}

void Formatter::list(const Item& item, bool may_start_with_break) {
  const int outer = indent_;
  bool line_is_simple = true;  // It holds one item, and all of that.
  for (bool is_first = true;; is_first = false) {
    if (!is_first) space();
    const bool breaks = (!is_first || may_start_with_break) && keep_break();
    if (breaks) indent_ = outer + 1;
    if (breaks) peek().gap.ends_alignment = !line_is_simple;
    const std::size_t breaks_before = breaks_;
    item();
    line_is_simple = (breaks || is_first) && breaks_ == breaks_before;
    if (!accept(",") || at_closer()) break;
  }
  indent_ = outer;
}

void Formatter::bracketed_list(std::string_view opener, std::string_view closer, const Item& item) {
  const Nesting nesting(*this);
  expect(opener);
  const bool is_empty = is(closer);
  if (!is_empty) list(item, true);
  const bool ends_with_comma = tokens_[at_ - 1].text == ",";
  if ((ends_with_comma || (is_empty && has_comment_before(at_))) && keep_break()) {
    peek().gap.most_breaks = 1;
    peek().gap.ends_alignment = true;
  } else if (ends_with_comma) {
    tokens_[at_ - 1].is_dropped = true;
  }
  tokens_[expect(closer)].comment_indent = indent_ + 1;
}

void Formatter::lines(const Item& item) {
  bool starts_afresh = true;
  for (drop_semicolons(); !at_closer() && !is("case") && !is("default"); drop_semicolons()) {
    force_break();
    peek().gap.starts_statement = true;
    peek().gap.ends_alignment = starts_afresh;
    const std::size_t breaks_before = breaks_;
    item();
    starts_afresh = breaks_ > breaks_before;
    if (!is(";") && !at_closer() && tokens_[at_ - 1].text != ":") throw NotUnderstood();
  }
}

void Formatter::indented_until(std::string_view closer, const Item& contents) {
  const Nesting nesting(*this);
  const std::size_t first = at_;
  ++indent_;
  contents();
  --indent_;
  force_break();
  peek().gap.ends_alignment = true;
  peek().gap.most_breaks = tokens_[first].gap.most_breaks = 1;
  tokens_[expect(closer)].comment_indent = indent_ + 1;
}

void Formatter::finish() {
  if (peek().kind != Token::Kind::end) throw NotUnderstood();
  force_break();
  peek().comment_indent = indent_;
}

}  // namespace anoa::golayout
