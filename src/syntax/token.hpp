// The tokens of a grammar file.
#pragma once

#include <cstdint>
#include <string_view>

#include "source/source_file.hpp"

namespace anoa {

struct Token {
  enum class Kind : std::uint8_t {
    none,  // Stands for an optional part that is absent.
    identifier,
    integer,
    character,
    string,
    translatable_string,  // _("text")
    tag,                  // <type>
    name,                 // [name]
    pattern,              // /.../
    code,                 // {...}, or `= statement;` where a notation has that
    predicate,            // %?{...}
    prologue,             // %{...%}
    epilogue,             // The second %% and all after it.
    directive,
    separator,  // %%
    colon,
    semicolon,
    bar,
    equals,
    open,    // (
    close,   // )
    comma,   // Only within parentheses.
    suffix,  // ? * +
    end,
  };

  Kind kind = Kind::none;
  /// The value of an integer or a character.
  std::int32_t value = 0;
  Span span;
  /// The text as written, less the delimiters of a tag, name, predicate, prologue, epilogue or
  /// translatable string. Code keeps its braces, a string its quotes, and a pattern its slashes.
  std::string_view text;

  explicit operator bool() const { return kind != Kind::none; }
  bool is_symbol() const {
    return kind == Kind::identifier || kind == Kind::character || kind == Kind::string;
  }
  /// `text` less its braces, quotes or slashes.
  std::string_view inside() const { return text.substr(1, text.size() - 2); }
};

/// Text between tokens.
struct Trivia {
  enum class Kind : std::uint8_t { blank, comment, comma, line_directive, bad_text };

  Kind kind;
  Span span;
};

}  // namespace anoa
