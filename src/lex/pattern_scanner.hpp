// Cuts a pattern in flex's syntax into tokens. It expands `{NAME}` and applies `(?isx:)`.
#pragma once

#include <map>

#include "lex/cursor.hpp"
#include "lex/settings.hpp"
#include "pattern/patterns.hpp"
#include "source/diagnostics.hpp"

namespace anoa {

/// The text of each definition, by its name.
using LexDefinitions = std::map<std::string_view, LexCursor>;

struct PatternToken {
  enum class Kind : std::uint8_t {
    end,
    bytes,
    open,
    close,
    bar,
    repeat,  // `*`, `+` or `?`
    count,   // `{2,5}`
    minus,
    plus,
    slash,
    caret,
    dollar,
  };

  Kind kind = Kind::end;
  Span span;
  ByteSet set;
  Bounds rounds;
};

class PatternScanner {
 public:
  /// The pattern starts at the cursor, which moves along. Each step lowers `budget`. Warnings go
  /// to `doubts`.
  PatternScanner(LexCursor& cursor, const LexDefinitions& definitions, const LexSettings& settings,
                 std::size_t& budget, std::vector<Note>& doubts);

  /// Throws `LexFault`.
  PatternToken next();

 private:
  struct Flags {
    bool caseless = false;
    bool dot_takes_newline = false;
    bool ignores_blanks = false;
  };
  struct Expansion {
    std::string_view name;
    LexCursor text;
    bool is_parenthesized;
  };

  LexCursor& input() { return expansions_.empty() ? rule_ : expansions_.back().text; }
  /// Nothing if what was read makes no token.
  std::optional<PatternToken> read();
  std::optional<PatternToken> read_operator();
  std::optional<PatternToken> read_braces();
  std::optional<PatternToken> read_parenthesis();
  std::optional<PatternToken> expand(std::string_view name, Span use);
  PatternToken read_count();
  PatternToken read_literal();
  bool skip_layout();
  bool pattern_ends_here() const;
  PatternToken opened(Span span, Flags flags);
  PatternToken closed(Span span);

  LexCursor& rule_;
  const LexDefinitions& definitions_;
  const LexSettings& settings_;
  std::size_t& budget_;
  std::vector<Note>& doubts_;
  Span first_byte_;
  std::vector<Expansion> expansions_;
  std::vector<Flags> flags_;  // For each group that is open, and the whole.
  std::optional<Span> open_quote_;
  bool is_first_ = true;
  bool in_context_ = false;
};

}  // namespace anoa
