// Sentences with which a parser reduces by every rule.
#pragma once

#include "grammar/yields.hpp"
#include "run/machine.hpp"

namespace anoa {

struct Cover {
  std::vector<Sentence> sentences;  // The parser accepts each.
  std::vector<Rule> with_error;     // Only an input with a mistake uses these.
  std::vector<Rule> missed;         // Precedence or a conflict kept the parser from these.
};

/// `most_links` is as in `ForestBounds`, for each sentence.
Cover cover_rules(Machine& machine, Random& random, std::size_t most_links);

}  // namespace anoa
