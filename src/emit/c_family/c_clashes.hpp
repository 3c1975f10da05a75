// Warns, at the grammar's line, of what the C or C++ compiler would only find in generated code.
#pragma once

#include "emit/c_family/c_names.hpp"

namespace anoa {

/// A symbol whose name in the parser is a keyword, another symbol's, the parser's own, a standard
/// header's, or one that the grammar's code declares.
void check_name_clashes(const Job& job, const CNames& names, Diagnostics& diagnostics);

/// A type that the header uses, but that only the parser's file declares.
void check_header_types(const Job& job, const CNames& names, Diagnostics& diagnostics);

}  // namespace anoa
