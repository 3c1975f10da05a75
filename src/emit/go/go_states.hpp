// A small parser's states as Go code. Each has its own branches, which a processor can predict.
#pragma once

#include "emit/go/go_values.hpp"
#include "emit/job.hpp"

namespace anoa {

/// Whether to write the states as code. A lexer's parser keeps the shape that goyacc's actions
/// know, a trace needs the loop over the table, and a large function takes long to compile.
bool has_go_states(const Job& job);

/// Writes the body of Parse from its label `yynewstate`. An error jumps to `yyfail`.
void write_go_states(const Job& job, const GoNames& names, const GoValues& values, Output& out);

}  // namespace anoa
