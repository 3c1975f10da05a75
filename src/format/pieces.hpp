// A grammar file as the formatter sees it: tokens and comments, each with the white space before
// it.
#pragma once

#include <algorithm>
#include <utility>

#include "syntax/tree.hpp"

namespace anoa {

struct Piece {
  enum class Role : std::uint8_t {
    statement,  // The first token of a declaration, a rule or a section.
    operand,    // Any later one of a declaration, or of a rule's head.
    colon,
    bar,
    first,    // What an alternative starts with.
    element,  // Any later token of it,
    action,   // but for the action at its end.
    semicolon,
    comment,
    line_directive,
    end,
  };
  /// What it is a part of. A comment belongs to what follows it.
  enum class Frame : std::uint8_t { declaration, one_line_rule, tall_rule };

  Role role;
  Frame frame;
  Token::Kind kind;  // `none` for what is no token.
  Span span;
  std::string_view text;
  std::string_view gap;
  std::size_t column;  // From 0.
  std::uint32_t statement;
  bool may_touch = false;  // If it has no gap, it gets none.
  bool packs = false;      // A bar between alternatives with no actions, as in a list of keywords.

  std::size_t line_breaks() const {
    return static_cast<std::size_t>(std::ranges::count(gap, '\n'));
  }
  bool starts_line() const { return gap.find('\n') != std::string_view::npos; }
  /// The part of `gap` on the piece's own line.
  std::string_view blanks() const { return gap.substr(gap.rfind('\n') + 1); }
  bool is_padded() const { return blanks().size() > 1 || blanks() == "\t"; }
  bool is_code() const { return kind == Token::Kind::code || kind == Token::Kind::predicate; }
  bool spans_lines() const { return text.find('\n') != std::string_view::npos; }
};

/// `tree` has no errors. The last piece is the end of the file.
std::vector<Piece> pieces_of(const SyntaxTree& tree, const SourceFile& source);

}  // namespace anoa
