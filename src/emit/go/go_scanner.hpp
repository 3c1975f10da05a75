// The built-in scanner of a Go parser.
#pragma once

#include "emit/go/go_values.hpp"
#include "emit/tables.hpp"

namespace anoa {

/// All but `style` must outlive `bindings`.
void bind_go_scanner(const Job& job, const GoNames& names, const GoValues& values,
                     const TableStyle& style, Bindings& bindings);

}  // namespace anoa
