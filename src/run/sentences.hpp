// Inputs for a parser: random sentences, and damaged ones.
#pragma once

#include "grammar/yields.hpp"

namespace anoa {

/// Without the end of input. `choices` is as for `Yields::append_random`.
Sentence random_sentence(const Grammar& grammar, const Yields& yields, std::size_t choices,
                         Random& random);

/// Inserts, deletes or replaces a token, or cuts the sentence short.
void damage(const Grammar& grammar, Sentence& sentence, Random& random);

}  // namespace anoa
