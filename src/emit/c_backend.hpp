// Parsers in C, with the interface of Bison's yacc.c.
#pragma once

#include "emit/job.hpp"

namespace anoa {

std::vector<OutputFile> emit_c(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
