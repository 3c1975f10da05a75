// Looks for one string that has a derivation for each action of a conflict.
//
// As in Isradisaikul and Myers (2015), two derivations grow outwards from the conflict until they
// are one phrase. Here the search is A*. To the left it follows sets of states, so that it never
// chooses among predecessors. To the right it parses by left corners, so that it never guesses how
// deep a left recursion goes.
#pragma once

#include <map>

#include "explain/explanation.hpp"
#include "explain/prefixes.hpp"
#include "explain/state_sets.hpp"

namespace anoa {

/// A step that extends one of the two derivations, or for `match` both. `project` and `complete`
/// are the steps of a left-corner parser.
struct DerivationStep {
  enum class Kind : std::uint8_t {
    start,         // Begins with the rule of `item`, whose dot is at the conflict.
    ascend,        // The whole derivation becomes the symbol after the dot of `item`.
    derive_empty,  // The derivation's next symbol derives the empty string.
    match,         // The next symbols of both derivations have the left corner `corner`.
    project,       // The left corner becomes the symbol after the dot of `item`.
    complete,      // The left corner has become the symbol that was sought.
  };
  Kind kind;
  std::uint8_t side = 0;
  Item item = {};
  Symbol corner = {};
};

struct Ambiguity {
  std::vector<DerivationStep> steps;
  Path path;          // Leads to where the phrase starts.
  Terminal follower;  // The conflict's terminal, if that comes only after the phrase.
};

struct AmbiguityOutcome {
  std::optional<Ambiguity> found;
  std::size_t steps = 0;
  bool exhausted = false;  // More steps would find nothing.
};

/// Holds what searches on one table can share.
class AmbiguityFinder {
 public:
  explicit AmbiguityFinder(SearchContext& context) : context_(context), sets_(context) {}

  AmbiguityOutcome search(const Conflict& conflict, std::size_t most_steps);

 private:
  class Search;
  struct SharedCorner {
    Symbol symbol;
    /// Whether the two derivations can use different rules right above this left corner, or it is
    /// itself one of the two symbols.
    bool is_fork;
  };
  std::span<const SharedCorner> shared_corners(Symbol first, Symbol second);

  SearchContext& context_;
  StateSets sets_;
  std::map<std::pair<Symbol, Symbol>, std::vector<SharedCorner>> shared_corners_;
};

}  // namespace anoa
