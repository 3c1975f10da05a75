// Python parsers.
#pragma once

#include "emit/job.hpp"

namespace anoa {

std::vector<OutputFile> emit_python(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
