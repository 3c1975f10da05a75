// The built-in scanner of a grammar: its rules, and the automaton that finds the longest match.
#pragma once

#include <string>

#include "grammar/grammar.hpp"
#include "pattern/dfa.hpp"
#include "source/source_file.hpp"

namespace anoa {

using Mode = Id<struct ModeTag>;
inline constexpr Mode kInitialMode{0};

/// One pattern or literal, and what a match of it does.
struct TokenRule {
  Terminal token;  // None for text that is skipped.
  Span span;
  std::string text;  // The bytes of a literal, or a pattern as it is written between its slashes.
  bool is_literal = false;
  bool is_caseless = false;
  std::vector<Mode> modes;
  std::optional<Span> action;
  bool pops = false;  // That comes before the push.
  Mode push;

  bool starts_line = false;  // `^`
  bool ends_line = false;    // `$`: the automaton matches the newline too, which is given back.
  /// For a soft keyword: the rule that takes its text where the parser cannot take the keyword.
  Goal fallback;
  Goal shadows;  // For a literal: a pattern that matches it too, as that of names does a keyword.

  bool changes_mode() const { return pops || push; }
};

struct Lexicon {
  IdVector<Goal, TokenRule> rules;  // Of two that match the same text, the first wins.
  IdVector<Mode, std::string> modes;
  std::vector<Terminal> externals;
  bool is_utf8 = true;
  /// Then each mode has a second entry, for the start of a line.
  bool has_line_starts = false;
  Dfa dfa;

  Entry entry(Mode mode, bool at_line_start) const {
    return Entry(has_line_starts ? (2 * mode.index()) + (at_line_start ? 1 : 0) : mode.index());
  }
  bool has_fallbacks() const {
    return std::ranges::any_of(
        rules, [](const TokenRule& rule) { return static_cast<bool>(rule.fallback); });
  }
  bool has_modes() const { return std::ranges::any_of(rules, &TokenRule::changes_mode); }
  /// Whether a token depends on what the parser can take.
  bool asks_parser() const { return has_fallbacks() || !externals.empty(); }
};

}  // namespace anoa
