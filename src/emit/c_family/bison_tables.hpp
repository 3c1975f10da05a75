// Bison's private tables and variables, for the grammars whose code reads them.
#pragma once

#include "emit/c_family/c_library.hpp"
#include "emit/tables.hpp"

namespace anoa {

/// Binds the flag `bison_tables` and, if it holds, `state_codes` and the arrays `bison.*`; also the
/// flag `names_rule`, for the variable `yyn`, and `final_state`.
void bind_bison_tables(const Job& job, Flavor flavor, const TableStyle& style, Bindings& bindings);

}  // namespace anoa
