// Random grammars, made of the patterns that trouble LR constructions.
#pragma once

#include "base/random.hpp"
#include "grammar/grammar.hpp"

namespace anoa {

/// It may have useless rules, or no sentence at all.
GrammarDefinition random_grammar(Random& random);

}  // namespace anoa
