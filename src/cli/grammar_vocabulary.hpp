// The tokens and labels of a grammar, for `anoa parsecheck`.
#pragma once

#include "audit/vocabulary.hpp"
#include "front/spec.hpp"

namespace anoa {

/// Adds a word for each token whose text is known, and gives all words the labels of the grammar.
/// `spec` must outlive the vocabulary. Throws `Failure` if a token is left without a word.
void add_grammar(const Spec& spec, Vocabulary& vocabulary);

}  // namespace anoa
