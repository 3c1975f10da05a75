// Parsers in C++, with the interfaces of Bison's lalr1.cc, glr.cc and glr2.cc.
#pragma once

#include "emit/job.hpp"

namespace anoa {

std::vector<OutputFile> emit_cxx(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
