// A scanner's automaton as expressions for Python's `re`, which runs far faster than a loop in
// Python over a table.
//
// `re` takes the first alternative that matches, and not the longest. So an expression is not made
// from the patterns, but spells out the paths of the DFA: its alternatives start with different
// bytes, and stopping comes last. The first match is then the longest.
#pragma once

#include "scan/lexicon.hpp"

namespace anoa {

/// Matches at every place. Its first group is empty, and marks where the token starts. One more
/// empty group marks where it ends, and tells what it is.
struct TokenRegex {
  static constexpr int kByTables = 0;  // The tables must match this token anew.
  static constexpr int kByText = -1;   // Its text, which the tables have seen before, tells.

  std::string text;
  std::vector<int> marks;  // For each group from 0: one of those two, or a rule from 1.
};

IdVector<Entry, TokenRegex> token_regexes(const Lexicon& lexicon);

}  // namespace anoa
