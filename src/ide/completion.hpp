// The words that could be typed at a place.
#pragma once

#include "ide/snapshot.hpp"

namespace anoa {

struct Completions {
  struct Choice {
    std::string text;
    std::optional<Entity::Kind> kind;  // None for a word of anoa's own.
    std::string_view detail;
  };

  Span replaced;  // What is typed of the word.
  std::vector<Choice> choices;
};

/// `grammar` is the one whose tokens a scanner returns, if there is one.
Completions complete(Snapshot& file, std::uint32_t offset, Snapshot* grammar);

}  // namespace anoa
