// What an edit of a grammar did to its parser.
#pragma once

#include "explain/diff/witnesses.hpp"

namespace anoa {

/// The actions that compete on a terminal, in any state.
struct ConflictKind {
  Terminal terminal;
  std::vector<Action> actions;
  auto operator<=>(const ConflictKind&) const = default;
};

struct TableDiff {
  Correspondence same;
  Specimens specimens;
  /// The parsers accept the same inputs, by the same rules. Without this, and with no specimen, a
  /// difference was only not found.
  bool is_proved_equal = false;
  /// Those that only that side has: gone ones, and new ones.
  std::array<std::vector<ConflictKind>, 2> conflicts;
};

std::array<std::vector<ConflictKind>, 2> unshared_conflicts(const TablePair& tables,
                                                            const Correspondence& same);

inline constexpr std::size_t kDiffSteps = 4'000'000;

/// Whether two grammars derive the same is undecidable, so the search stops after about `steps`.
TableDiff diff_tables(const TablePair& tables, const TokenPairs& same_tokens = {},
                      std::size_t steps = kDiffSteps);

}  // namespace anoa
