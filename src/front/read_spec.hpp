// From the text of a grammar file to its `Spec`.
#pragma once

#include "base/monitor.hpp"
#include "front/spec.hpp"

namespace anoa {

struct GrammarAnalysis {
  SyntaxTree tree;           // Empty unless `Settings::keeps_tree` asks for it.
  std::optional<Spec> spec;  // None if the grammar has errors.
  bool requires_newer_bison = false;
};

/// Reads `grammar`, which is one of `sources`. The result points into those. The analysis goes on
/// after errors, and keeps quiet about what may only follow from one.
GrammarAnalysis read_grammar(SourceFile& grammar, const SourceSet& sources, Settings settings,
                             Diagnostics& diagnostics, Monitor& monitor = Monitor::none());

}  // namespace anoa
