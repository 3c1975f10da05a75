// C++ parsers, with Bison's interface.
#pragma once

#include "emit/job.hpp"

namespace anoa {

std::vector<OutputFile> emit_cxx(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
