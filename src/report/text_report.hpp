// The report that `-v` writes, in the shape of Bison's `.output`.
#pragma once

#include <string>

#include "front/spec.hpp"
#include "lr/table.hpp"

namespace anoa {

/// The parts that `--report` can ask for, beyond the states.
struct ReportParts {
  bool item_sets = false;
  bool lookaheads = false;
  bool solved = false;
  bool counterexamples = false;
};

std::string text_report(const Spec& spec, const Table& table, ReportParts parts);

}  // namespace anoa
