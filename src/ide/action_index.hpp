// Indexes the `$` and `@` of an action. `front/references` decides what they mean to a parser; this
// must do without a grammar that is whole.
#pragma once

#include "ide/index.hpp"
#include "syntax/tree.hpp"

namespace anoa {

/// A place in a rule that an action can refer to.
struct Nameable {
  Span span;
  EntityId symbol;
  EntityId label;
  bool is_shorthand = false;
};

/// `places` are the left side and then the right side. `result` is what `$$` means.
void index_action(const SyntaxTree& tree, const SourceFile& source, Span action,
                  std::span<const Nameable> places, const Nameable& result, FileIndex& index,
                  bool by_number = true);

}  // namespace anoa
