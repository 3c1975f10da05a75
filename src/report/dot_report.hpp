// The automaton as a graph for Graphviz, which `--graph` writes.
#pragma once

#include <string>

#include "report/text_report.hpp"

namespace anoa {

/// Of `parts`, item sets and lookaheads apply.
std::string dot_report(const Table& table, ReportParts parts);

}  // namespace anoa
