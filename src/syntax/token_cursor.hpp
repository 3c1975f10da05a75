// The place that the parser of a grammar file has reached, and what it can see from there.
#pragma once

#include <algorithm>
#include <exception>

#include "source/diagnostics.hpp"
#include "syntax/notation.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// Thrown, once the error is reported, to give up on the current declaration or rule.
struct Abandoned : std::exception {};

class TokenCursor {
 public:
  using Kind = Token::Kind;

  TokenCursor(SyntaxTree& tree, const Notation& notation, Diagnostics& diagnostics);

  const Notation& notation() const { return notation_; }
  Diagnostics& diagnostics() const { return diagnostics_; }
  bool has_patterns() const { return tree_.has_patterns; }
  std::uint32_t position() const { return next_; }

  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  const Token& previous() const { return tokens_[next_ - 1]; }
  bool at(Kind kind) const { return peek().kind == kind; }
  /// A rule needs no ';', so only the colon tells its left side from one more symbol.
  bool at_rule() const {
    return at(Kind::identifier) && peek(peek(1).kind == Kind::name ? 2 : 1).kind == Kind::colon;
  }
  bool at_symbol() const { return peek().is_symbol() && !at_rule(); }
  bool at_end_of_section() const {
    return at(Kind::separator) || at(Kind::epilogue) || at(Kind::end);
  }
  /// Reports a directive that does not exist.
  const DirectiveSyntax& directive_here();

  Token take() { return tokens_[next_++]; }
  Token accept(Kind kind) { return at(kind) ? take() : Token(); }
  Token expect(Kind kind, std::string_view what) {
    if (!at(kind)) fail(what);
    return take();
  }
  Token expect_symbol() {
    if (!at_symbol()) fail("a symbol");
    return take();
  }
  Token take_type();
  /// The text of the tokens from the one at `first` up to here.
  Span span_from(std::uint32_t first) const { return tokens_[first].span.through(previous().span); }
  /// Notes that those tokens were not understood.
  void mark_skipped_from(std::uint32_t first) { tree_.skipped.push_back({first, next_}); }

  [[noreturn]] void fail(std::string_view expected);
  [[noreturn]] void misplaced(std::string_view place);

 private:
  SyntaxTree& tree_;
  std::span<const Token> tokens_;
  const Notation& notation_;
  Diagnostics& diagnostics_;
  std::uint32_t next_ = 0;
};

}  // namespace anoa
