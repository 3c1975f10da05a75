// Binds what the GLR engine needs beyond the LR table.
#pragma once

#include "emit/c_family/c_names.hpp"
#include "emit/tables.hpp"

namespace anoa {

/// `top_value` is how the skeleton reaches the value on top of its stack.
void bind_glr(const Job& job, const CNames& names, const TableStyle& style, std::string top_value,
              Bindings& bindings);

}  // namespace anoa
