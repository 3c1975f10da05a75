// The formatter's walk through types and declarations.

#include <algorithm>
#include <utility>

#include "emit/go/layout/formatter.hpp"

// NOLINTBEGIN(misc-no-recursion): Formatter bounds the depth of the code that it follows.
namespace anoa::golayout {

bool Formatter::at_type() {
  return peek().kind == Token::Kind::word || is("[") || is("*") || is("(") || is("<-");
}

/// Tells `name []T` and `name [N]T` from the generic `T[A]`.
bool Formatter::at_name_before_type() {
  if (peek().kind != Token::Kind::word || is("func") || is("map") || is("chan") || is("struct") ||
      is("interface")) {
    return false;
  }
  const std::size_t name = at_++;
  if (is("[")) {
    for (int depth = 0; !is("") && (depth += (is("[") ? 1 : 0) - (is("]") ? 1 : 0)) > 0;) ++at_;
    ++at_;
  }
  const bool found = at_type() || is("...") || is("~");
  at_ = name;
  return found;
}

void Formatter::type() {
  const Nesting nesting(*this);
  if (accept("*") || accept("~") || accept("...") || accept("<-")) return type();
  if (accept("(")) {
    type();
    expect(")");
  } else if (accept("[")) {
    if (!is("]") && !accept("...")) lone_expression();
    expect("]");
    type();
  } else if (accept("map")) {
    expect("[");
    type();
    expect("]");
    type();
  } else if (accept("chan")) {
    accept("<-");
    space();
    type();
  } else if (accept("func")) {
    signature();
  } else if (accept("struct")) {
    members([&] { field(); });
  } else if (accept("interface")) {
    members([&] {
      if (peek(1).text != "(" || is("func")) return type_union();
      take();
      signature();
    });
  } else {
    if (tokens_[take()].kind != Token::Kind::word) throw NotUnderstood();
    if (accept(".")) take();
    if (is("[")) bracketed_list("[", "]", [&] { type(); });
  }
}

void Formatter::type_union() {
  const int outer = indent_;
  for (type(); is("|"); type()) {
    spaced("|");
    if (keep_break()) indent_ = outer + 1;
  }
  indent_ = outer;
}

void Formatter::members(const Item& member) {
  const std::size_t opener = expect("{");
  if (!has_comment_before(at_) && accept("}")) return;
  tokens_[opener].gap.space = true;
  indented_until("}", [&] { lines(member); });
}

void Formatter::fields() {
  lines([&] { field(); });
}

void Formatter::field() {
  const bool is_named = peek(1).text == "," || at_name_before_type();
  if (is_named) {
    list([&] { take(); }, false);
    peek().gap.cells = 1;
  }
  type();
  if (peek().kind == Token::Kind::literal) {
    tokens_[take()].gap.cells = is_named ? 2 : 1;
  } else if (!is_named) {
    tokens_[at_ - 1].comment_cells = 2;
  }
}

void Formatter::parameters(std::string_view opener, std::string_view closer) {
  bracketed_list(opener, closer, [&] {
    if (at_name_before_type()) {
      take();
      space();
    }
    type_union();
  });
}

void Formatter::signature() {
  parameters("(", ")");
  if (!at_type()) return;
  space();
  if (!is("(")) return type();
  const std::size_t opener = at_;
  std::size_t count = 0;
  bool is_named = false;
  bracketed_list("(", ")", [&] {
    ++count;
    if (at_name_before_type()) {
      is_named = true;
      take();
      space();
    }
    type();
  });
  if (count > 1 || is_named || tokens_[at_ - 1].line != tokens_[opener].line) return;
  tokens_[opener].is_dropped = tokens_[at_ - 1].is_dropped = true;
  tokens_[opener].gap.space = count == 1;
}

void Formatter::value_spec(bool is_aligned) {
  const auto next_column = [&] {
    space();
    peek().gap.cells = is_aligned ? 1 : 0;
  };
  std::uint8_t columns_left = 3;
  const std::size_t first = at_;
  list([&] { take(); }, false);
  for (std::size_t name = first; is_aligned && name < at_; ++name) {
    tokens_[name].indent = tokens_[name].comment_indent = indent_;
  }
  if (at_type()) {
    next_column();
    type();
    --columns_left;
  }
  if (is("=")) {
    next_column();
    spaced("=");
    for (const Expression& value : expressions(false)) space_out(value, 1, tokens_);
    --columns_left;
  }
  if (is_aligned) tokens_[at_ - 1].comment_cells = columns_left;
}

/// In a run of specs with values, all keep a column for the type if one of them has a type.
void Formatter::value_specs() {
  std::vector<std::pair<std::size_t, std::size_t>> untyped;  // Each one's '=' and last token.
  bool has_type = false;
  const auto end_run = [&] {
    for (const auto& [equals, last] : std::exchange(untyped, {})) {
      tokens_[equals].gap.cells = has_type ? 2 : 1;
      tokens_[last].comment_cells = has_type ? 1 : 2;
    }
    has_type = false;
  };
  lines([&] {
    std::size_t sign = at_ + 1;
    value_spec(true);
    while (tokens_[sign].text == ",") sign += 2;
    const std::uint8_t columns_left = tokens_[at_ - 1].comment_cells;
    if (tokens_[sign].text == "=") {
      untyped.emplace_back(sign, at_ - 1);
      return;
    }
    if (columns_left > 1) return end_run();
    has_type = true;
  });
  end_run();
}

void Formatter::type_spec(bool is_aligned) {
  take();
  const std::string_view after = peek(2).text;
  if (is("[") && peek(1).kind == Token::Kind::word &&
      (peek(2).kind == Token::Kind::word || after == "," || after == "~" || after == "[")) {
    parameters("[", "]");
  }
  space();
  peek().gap.cells = is_aligned ? 1 : 0;
  if (is("=")) spaced("=");
  type();
}

void Formatter::declaration() {
  const std::string_view keyword = tokens_[take()].text;
  space();
  const bool is_group = accept("(");
  const auto spec = [&] {
    if (keyword == "type") return type_spec(is_group);
    if (keyword != "import") return value_spec(false);
    const std::size_t first = at_;
    if (tokens_[take()].kind != Token::Kind::literal) tokens_[take()].gap.space = true;
    if (is_group) tokens_[first].sort_key = tokens_[at_ - 1].text;
  };
  if (!is_group) return spec();
  if (!has_comment_before(at_) && accept(")")) return;
  indented_until(")",
                 [&] { keyword == "const" || keyword == "var" ? value_specs() : lines(spec); });
}

void Formatter::function() {
  take();
  space();
  if (is("(")) {
    parameters("(", ")");
    space();
  }
  take();
  if (is("[")) parameters("[", "]");
  signature();
  if (is("{")) block();
}

void Formatter::declarations() {
  std::string_view last_keyword;
  lines([&] {
    const std::string_view keyword = peek().text;
    if (std::exchange(last_keyword, keyword) != keyword || keyword == "func" ||
        has_comment_before(at_)) {
      peek().gap.least_breaks = 2;
    }
    if (keyword == "func") return function();
    if (keyword == "import" || keyword == "type" || keyword == "const" || keyword == "var") {
      return declaration();
    }
    expect("package");
    tokens_[take()].gap.space = true;
  });
}

}  // namespace anoa::golayout
// NOLINTEND(misc-no-recursion)
