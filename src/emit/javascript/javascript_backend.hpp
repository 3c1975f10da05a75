// Writes a parser as an ES module, in JavaScript or in TypeScript.
#pragma once

#include "emit/job.hpp"

namespace anoa {

/// The module, and its declarations for TypeScript.
std::vector<OutputFile> emit_javascript(const Job& job, Diagnostics& diagnostics);
std::vector<OutputFile> emit_typescript(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
