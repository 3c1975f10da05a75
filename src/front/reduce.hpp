// Sets aside what no sentence uses, and names what derives itself.
#pragma once

#include "front/spec.hpp"

namespace anoa {

/// Moves the useless nonterminals and rules of `spec` into `spec.useless`, with a warning for each.
/// A start symbol that derives no sentence is an error.
void reduce_grammar(Spec& spec, Diagnostics& diagnostics);

/// Drops the nonterminals and rules that no sentence uses, and says nothing.
void drop_unused(Spec& spec);

}  // namespace anoa
