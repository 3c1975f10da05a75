// Go parsers, with goyacc's interface.
#pragma once

#include "emit/job.hpp"

namespace anoa {

std::vector<OutputFile> emit_go(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
