// All the parses of an input at once, by GLR: a graph of stacks and a packed forest (Tomita, 1985).
#pragma once

#include "grammar/derivation.hpp"
#include "grammar/yields.hpp"
#include "run/machine.hpp"

namespace anoa {

struct Forest {
  using Phrase = Id<struct PhraseTag>;
  struct Parse {
    Rule rule;
    std::vector<Phrase> children;
  };

  IdVector<Phrase, Symbol> symbols;
  /// None for a token. The first parse of a phrase uses only earlier phrases.
  IdVector<Phrase, std::vector<Parse>> parses;
  Phrase root;              // The start symbol's; none if the input is rejected.
  std::size_t shifted = 0;  // The tokens that some stack took.
};

/// It always ends, in time polynomial in the length of the input.
Forest parse_forest(Machine& machine, std::span<const Terminal> input);

struct Trees {
  std::vector<Derivation> trees;
  bool has_more = false;
  /// Whether a phrase is part of itself. Then only one tree is listed.
  bool is_endless = false;
};

Trees list_trees(const Forest& forest, std::size_t most);

}  // namespace anoa
