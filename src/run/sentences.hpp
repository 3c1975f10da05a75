// Inputs for a parser: random sentences, and damaged ones.
#pragma once

#include "run/steering.hpp"

namespace anoa {

/// Without the end of input. `choices` is as for `Yields::append_random`.
Sentence random_sentence(const Grammar& grammar, const Yields& yields, std::size_t choices,
                         Random& random);

/// Random sentences that the parser accepts. With precedence it may reject some that the grammar
/// derives.
class AcceptedSentences {
 public:
  /// `most_links` is as in `ForestBounds`.
  AcceptedSentences(Machine& machine, std::size_t most_links);
  AcceptedSentences(const AcceptedSentences&) = delete;
  AcceptedSentences& operator=(const AcceptedSentences&) = delete;

  /// Nothing if many attempts find none.
  std::optional<Sentence> draw(std::size_t choices, Random& random) const;

 private:
  bool is_seen_to_parse(const Sentence& sentence, std::size_t effort) const;

  Machine& machine_;
  std::size_t most_links_;
  Yields yields_;
  Steering steering_;
};

/// Inserts, deletes or replaces a token, or cuts the sentence short.
void damage(const Grammar& grammar, Sentence& sentence, Random& random);

}  // namespace anoa
