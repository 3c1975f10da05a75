// Indexes a grammar file.
#pragma once

#include "ide/index.hpp"
#include "syntax/tree.hpp"

namespace anoa {

FileIndex index_grammar(const SyntaxTree& tree, const SourceFile& source);

}  // namespace anoa
