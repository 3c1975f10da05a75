// How a grammar file is spelled, where that depends on its language or on the generator that it was
// written for. The defaults are Bison's.
#pragma once

#include <span>

#include "syntax/code.hpp"

namespace anoa {

struct Notation {
  struct Alias {
    std::string_view spelling;  // Both without the `%`.
    std::string_view directive;
  };

  const CodeSyntax* code;

  /// The code point that a quoted character stands for, if it is one. Null: a character is a byte.
  std::optional<std::int32_t> (*decode_character)(std::string_view quoted) = nullptr;
  /// Whether the message of `%error` is a good string of the language. If this is set, the message
  /// may be the name of a string too.
  bool (*is_message)(std::string_view quoted) = nullptr;
  /// Whether a character counts as a letter in names, beside those of ASCII.
  bool (*is_extra_letter)(char c) = nullptr;
  /// As `anoa::tag_length`.
  std::optional<std::size_t> (*tag_length)(std::string_view text) = anoa::tag_length;
  /// If `%{` ends elsewhere than `scan_code` would say, moves the cursor there and returns true.
  bool (*ends_prologue)(CodeCursor& cursor) = nullptr;
  /// Like `scan_code`, for an action that follows `=` with no brace. Null: there is no such action.
  bool (*scan_bare_action)(CodeCursor& cursor) = nullptr;

  std::span<const Alias> directive_aliases = {};
  bool ignores_commas = false;
  bool strings_may_be_characters = false;  // "+" is '+'.
  bool numbers_end_at_letters = false;     // `1a` is two tokens.
  bool allows_empty_declarations = false;  // `%left` with no symbol, or `%token <>`.

  /// `name` itself, unless it is an alias.
  std::string_view directive_for(std::string_view name) const {
    for (const Alias& alias : directive_aliases) {
      if (alias.spelling == name) return alias.directive;
    }
    return name;
  }
};

}  // namespace anoa
