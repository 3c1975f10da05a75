// Writes a parser in Java.
#pragma once

#include "emit/job.hpp"

namespace anoa {

std::vector<OutputFile> emit_java(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
