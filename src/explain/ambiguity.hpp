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

/// A step by which one derivation grows, or both.
struct Growth {
  enum class Kind : std::uint8_t {
    start,   // With the rule of `item`, whose dot is at the conflict.
    ascend,  // All of it becomes the symbol after the dot of `item`.
    vanish,  // Its next symbol derives nothing.
    match,   // The next symbols of both begin with `corner`.
    climb,   // The corner becomes the symbol after the dot of `item`.
    arrive,  // The corner has grown into the symbol that it began.
  };
  Kind kind;
  std::uint8_t side = 0;
  Item item = {};
  Symbol corner = {};
};

struct Ambiguity {
  std::vector<Growth> growths;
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
  explicit AmbiguityFinder(Survey& survey) : survey_(survey), sets_(survey) {}

  AmbiguityOutcome search(const Conflict& conflict, std::size_t most_steps);

 private:
  class Search;
  struct SharedCorner {
    Symbol symbol;
    /// Whether the two derivations can part right above it, or one of them ends with it.
    bool is_fork;
  };
  std::span<const SharedCorner> shared_corners(Symbol first, Symbol second);

  Survey& survey_;
  StateSets sets_;
  std::map<std::pair<Symbol, Symbol>, std::vector<SharedCorner>> shared_corners_;
};

}  // namespace anoa
