// The tokens of a language, for an audit that adds and removes whole tokens.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "base/random.hpp"

namespace anoa {

/// An input, as the texts of its tokens.
using Phrase = std::vector<std::string>;

struct Vocabulary {
  struct Word {
    std::string text;
    std::set<std::string, std::less<>> labels;  // What a message may call it, beside its text.

    bool answers_to(std::string_view label) const;
  };

  std::vector<Word> words;
  /// Cuts a text into tokens. By default, that is at white space.
  std::function<Phrase(std::string_view)> cut;

  Vocabulary();
  /// Each line has a token's text, and then its labels, parted by tabs.
  void add_list(std::string_view list);
  /// `phrase` with one token inserted, replaced or deleted, or its end cut off.
  Phrase damaged(Phrase phrase, Random& random) const;
};

}  // namespace anoa
