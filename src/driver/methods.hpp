// One grammar's table by each of the five methods.
#pragma once

#include "driver/compilation.hpp"
#include "report/comparison.hpp"

namespace anoa {

/// In the order of `kMethods`. The tables have no default reductions, as in a textbook.
std::vector<MethodResult> compare_methods(Compilation& compilation);

}  // namespace anoa
