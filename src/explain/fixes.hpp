// Suggests changes that end a group of conflicts, once they have done so in a copy of the grammar.
#pragma once

#include "explain/explanation.hpp"

namespace anoa {

/// Whether the conflict is about an operand between two operators: the rule ends with a symbol
/// that begins a rule in which the terminal comes next.
bool is_operator_conflict(const Table& table, const Conflict& conflict);

void add_fixes(const Table& table, const TableOptions& options,
               std::span<Explanation> explanations);

}  // namespace anoa
