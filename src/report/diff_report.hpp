// What an edit of a grammar did, in words and as JSON.
#pragma once

#include "explain/diff/table_diff.hpp"
#include "front/spec.hpp"
#include "scan/lexicon_diff.hpp"

namespace anoa {

struct GrammarDiff {
  std::array<const Spec*, 2> specs;
  TableDiff tables;
  std::optional<ScanningDifference> scanning;

  bool differs() const {
    return !tables.specimens.empty() || scanning || !tables.conflicts[0].empty() ||
           !tables.conflicts[1].empty();
  }
};

GrammarDiff diff_grammars(std::array<const Spec*, 2> specs, const TablePair& tables,
                          std::size_t steps);

std::string diff_text(const GrammarDiff& diff);
/// In a few lines, for an edit that is only proposed.
std::string effect_text(const GrammarDiff& diff);
std::string diff_json(const GrammarDiff& diff);

}  // namespace anoa
