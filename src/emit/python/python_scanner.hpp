// The built-in scanner of a Python parser.
#pragma once

#include "emit/tables.hpp"

namespace anoa {

void bind_python_scanner(const Job& job, const TableStyle& style, Bindings& bindings);

}  // namespace anoa
