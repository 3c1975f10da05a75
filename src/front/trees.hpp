// What `api.tree` makes of a grammar.
#pragma once

#include "front/rules.hpp"
#include "grammar/tree_shape.hpp"

namespace anoa {

/// The parts of a rule as it is written.
std::vector<TreePart> tree_parts(const RuleDraft& rule, const SymbolTable& symbols);

/// Puts the parts of `inner` in place of the symbol at `position` of `outer`.
void substitute_parts(std::vector<TreePart>& outer, std::size_t position,
                      std::vector<TreePart> inner);

/// `%transparent`. A name also means each call of the rule of that name.
void mark_transparent(const Declaration& declaration, SymbolTable& symbols,
                      Diagnostics& diagnostics);

TreeShape tree_shape(const Spec& spec);

}  // namespace anoa
