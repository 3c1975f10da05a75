// From the rules of a scanner to its automaton.
#pragma once

#include "scan/lexicon.hpp"
#include "scan/pattern_reader.hpp"

namespace anoa {

/// What a grammar declares of its scanner.
struct LexiconDraft {
  struct Pair {
    Terminal first;
    Terminal second;
    Span span;
  };

  Lexicon lexicon;  // Its rules are in the order of the file, and it has no automaton.
  PatternReader::Definitions definitions;
  std::vector<Pair> preferences;  // The first wins a tie with the second.
  std::vector<Pair> fallbacks;    // The first is a soft keyword, and the second takes its place.
};

/// Reports bad patterns, empty matches, ties, and rules that never win. None after an error.
std::optional<Lexicon> build_lexicon(LexiconDraft draft, const Grammar& grammar,
                                     Diagnostics& diagnostics);

}  // namespace anoa
