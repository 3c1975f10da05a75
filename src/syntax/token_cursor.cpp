#include "syntax/token_cursor.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

using Kind = Token::Kind;

std::string describe(const Token& token) {
  switch (token.kind) {
    case Kind::code:
    case Kind::predicate: return "a block of code";
    case Kind::pattern: return "a pattern";
    case Kind::prologue: return "'%{'";
    case Kind::tag: return sformat("the tag <{}>", token.text);
    case Kind::name: return sformat("[{}]", token.text);
    case Kind::epilogue: return "'%%'";
    case Kind::end: return "the end of the file";
    case Kind::character:
    case Kind::string:
    case Kind::translatable_string: return std::string(token.text);
    default: return sformat("'{}'", token.text);
  }
}

}  // namespace

TokenCursor::TokenCursor(SyntaxTree& tree, const Notation& notation, Diagnostics& diagnostics)
    : tree_(tree), tokens_(tree.tokens), notation_(notation), diagnostics_(diagnostics) {}

void TokenCursor::fail(std::string_view expected) {
  // After text that the scanner gave up on, an early end is no news.
  if (!at(Kind::end) || !diagnostics_.has_errors()) {
    diagnostics_.error(peek().span, sformat("expected {}, found {}", expected, describe(peek())));
  }
  throw Abandoned();
}

void TokenCursor::misplaced(std::string_view place) {
  diagnostics_.error(peek().span, sformat("{} belongs {}", peek().text, place));
  throw Abandoned();
}

Token TokenCursor::take_type() {
  if (peek().text.empty() || peek().text == "*") fail("a type");
  return take();
}

const DirectiveSyntax& TokenCursor::directive_here() {
  const std::string_view name = peek().text.substr(1);
  const DirectiveSyntax* syntax = find_directive(notation_.directive_for(name));
  if (syntax != nullptr) return *syntax;
  const std::string_view closest = closest_directive(name);
  diagnostics_.error(peek().span, sformat("unknown directive {}", peek().text))
      .did_you_mean(closest.empty() ? "" : sformat("%{}", closest));
  throw Abandoned();
}

}  // namespace anoa
