// Comparisons of a table with the oracle's whole automaton.
#pragma once

#include "lr/table.hpp"
#include "verify/oracle.hpp"

namespace anoa {

/// Whether an unsplit table is the oracle's automaton merged by core: the same items, transitions
/// and lookaheads. Returns what differs, or nothing.
std::string compare_with_merged(const Table& lalr, Oracle& oracle);

/// Walks both automata in step, and lists in order the cells in which the table differs.
std::vector<std::pair<StateCode, Terminal>> differing_cells(Machine& table, Oracle& oracle);

bool has_conflict(Oracle& oracle);

/// The rules that some sentence uses, by the definition.
IdVector<Rule, bool> naively_useful_rules(const GrammarDefinition& grammar);

}  // namespace anoa
