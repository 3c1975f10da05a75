// Keywords found by hashing a whole word, where a DFA would test one letter after another.
//
// A word is a byte of `firsts` and all the bytes of `parts` that follow it. Unless the next byte is
// one of `extenders`, the word is the longest match. Its goal is then that of its keyword, or else
// `name`. The plan is read off the DFA, so it holds whatever the patterns were.
#pragma once

#include <optional>

#include "pattern/dfa.hpp"

namespace anoa {

struct WordPlan {
  struct Keyword {
    std::string text;  // In lower case if `ignores_case`.
    Goal goal;
  };

  ByteSet firsts;
  ByteSet parts;
  ByteSet extenders;  // Such as the quote of x'0F', or a byte of a letter that is not ASCII.
  bool ignores_case = false;
  Goal name;
  std::vector<Keyword> keywords;

  /// A hash table with linear probing, which ends in a free slot. A slot holds the number of a
  /// keyword, from 1, or 0.
  std::vector<std::uint32_t> slots;
  std::uint32_t multiplier = 0;
  int shift = 0;

  /// Where probing starts. skeletons/c_family/scanner/keywords.c has the same function.
  std::size_t first_slot(std::string_view word) const;
};

/// Nothing if the entry has no pattern of names, or few keywords, or some that hash badly.
std::optional<WordPlan> plan_words(const Dfa& dfa, Entry entry);

}  // namespace anoa
