// Writes a parser in Rust.
#pragma once

#include "emit/job.hpp"

namespace anoa {

std::vector<OutputFile> emit_rust(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
