// The methods that hold the user's code in a Java parser. Each action is one, since the code of a
// method must be under 64 KB.
#pragma once

#include "codegen/template.hpp"
#include "emit/job.hpp"

namespace anoa {

/// Binds `actions`, `initial_action` and the blocks of code. It reads `Value`, `Location` and
/// `throws`.
void bind_java_actions(const Job& job, Bindings& bindings);

}  // namespace anoa
