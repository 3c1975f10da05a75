// The edits that may end a group of conflicts. None of them is tried yet.
#pragma once

#include "driver/fixes/grammar_edit.hpp"
#include "explain/explanation.hpp"
#include "front/spec.hpp"

namespace anoa {

struct Proposals {
  std::vector<GrammarEdit> edits;  // The least drastic first.
  std::string advice;              // Whole lines, for what only the user can rewrite.
};

/// `tree` is that of the file of `spec`.
Proposals propose_fixes(const Spec& spec, const SyntaxTree& tree, const Table& table,
                        const Explanation& explanation);

}  // namespace anoa
