// The attributes of the class `Kind` in a Python parser, one for each named token.
#pragma once

#include "codegen/template.hpp"
#include "front/spec.hpp"

namespace anoa {

/// Binds `kinds`, the body of the class, and `private_kinds`, which follows it. Reports the tokens
/// that cannot have an attribute of their own.
void bind_python_kinds(const Spec& spec, Bindings& bindings, Diagnostics& diagnostics);

}  // namespace anoa
