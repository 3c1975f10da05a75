// Explanations of conflicts, in words.
#pragma once

#include "explain/explanation.hpp"
#include "front/spec.hpp"

namespace anoa {

/// "ambiguous", "merge" or "undecided".
std::string_view keyword_of(Diagnosis diagnosis);
/// "shift/reduce" or "reduce/reduce".
std::string_view kind_of(const Explanation& explanation);
/// The explanation's cells, sorted, each once.
std::vector<std::pair<State, Terminal>> cells_of(const Explanation& explanation);

/// "ambiguous: 2 shift/reduce conflicts on '+' and '*'"
std::string headline(const Table& table, const Explanation& explanation);
/// A sentence on what the parser does now.
std::string outcome_of(const Table& table, const Explanation& explanation);
/// The indented lines that follow the headline.
std::string explanation_body(const Spec& spec, const Table& table, const Explanation& explanation);
/// All of them with their headlines, each followed by an empty line.
std::string explanations_text(const Spec& spec, const Table& table,
                              std::span<const Explanation> explanations);

}  // namespace anoa
