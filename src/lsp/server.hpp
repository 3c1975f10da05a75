// A server of the Language Server Protocol 3.17, on standard input and output.
#pragma once

#include "driver/compilation.hpp"

namespace anoa {

/// Runs until `exit` or the end of the input. Returns 0 if `shutdown` came before, and otherwise 1.
int serve_editor(const Request& request);

}  // namespace anoa
