// The actions of a Go parser.
#pragma once

#include "emit/go/go_values.hpp"
#include "emit/job.hpp"

namespace anoa {

/// Writes the cases of the switch on the slot that is reduced.
void write_go_cases(const Job& job, const GoNames& names, const GoValues& values, Output& out);

/// Writes the statements of one such case.
void write_go_action(const Job& job, const GoNames& names, const GoValues& values, Rule rule,
                     Output& out);

}  // namespace anoa
