// The built-in scanner of a C or C++ parser, for the skeletons in `c_family/scanner/`.
#pragma once

#include "emit/c_family/c_family.hpp"

namespace anoa {

/// `result` is what `$$` and `@$` are in the action of a token.
void bind_c_scanner(const Job& job, const CNames& names, ResultNames result, Bindings& bindings);

}  // namespace anoa
