// All the parses of an input at once, by GLR: a graph of stacks and a packed forest (Tomita, 1985).
#pragma once

#include "base/failure.hpp"
#include "base/monitor.hpp"
#include "grammar/yields.hpp"
#include "run/machine.hpp"

namespace anoa {

struct Forest {
  using Phrase = Id<struct PhraseTag>;
  using Parse = Id<struct ParseTag>;
  struct PhraseData {
    Symbol symbol;
    Parse first;  // None for a token. It uses only earlier phrases.
  };
  struct ParseData {
    Rule rule;
    Parse next;  // Of the same phrase.
  };

  IdVector<Phrase, PhraseData> phrases;
  IdVector<Parse, ParseData> parses;
  Jagged<Parse, Phrase> children;
  Phrase root;              // The start symbol's; none if the input is rejected.
  std::size_t shifted = 0;  // The tokens that some stack took.
};

struct ForestBounds {
  /// The parses that a phrase keeps. With n + 1, the first n trees are those of the whole forest.
  std::size_t parses = SIZE_MAX;
  /// A link is an edge that is followed in the graph of stacks, or a number that is stored for a
  /// parse. So this bounds both time and memory.
  std::size_t links = SIZE_MAX;
};

class ForestTooLarge : public Failure {
 public:
  explicit ForestTooLarge(std::size_t limit);
};

/// The time is polynomial in the length of the input, and linear if the table has no conflicts.
/// Throws `ForestTooLarge`.
Forest parse_forest(Machine& machine, std::span<const Terminal> input, ForestBounds bounds = {});

/// Parses as `parse_forest` does, and calls `read` once for each token that it comes to.
void read_every_way(Machine& machine, const TokenReader& read, std::size_t most_links);

/// The tokens, but for `error`, that some stack can shift after `prefix`.
std::vector<Terminal> tokens_after(Machine& machine, std::span<const Terminal> prefix,
                                   std::size_t most_links);

}  // namespace anoa
