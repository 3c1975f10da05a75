// Writes a scanner with flex's interface, in C or C++.
#pragma once

#include "base/output_file.hpp"
#include "emit/flex/flex_job.hpp"

namespace anoa {

/// The scanner, and then its header if one is asked for. For standard output, the scanner's path
/// is only what its `#line` directives name.
std::vector<OutputFile> emit_flex_scanner(const FlexJob& job);

}  // namespace anoa
