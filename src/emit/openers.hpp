// Binds what a parser needs to point from a missing `)` or `end` to the token that it would close.
#pragma once

#include "emit/tables.hpp"

namespace anoa {

/// Binds `openers`, and with it the arrays `opener_distances` and `opener_tokens`, by state code.
void bind_openers(const Job& job, const TableStyle& style, Bindings& bindings);

}  // namespace anoa
