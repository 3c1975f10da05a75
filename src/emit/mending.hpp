// Binds what `parse.repair` and `api.tree` need, in the same form for every language.
#pragma once

#include "emit/expectations.hpp"

namespace anoa {

/// Binds the flags `repair`, `tree`, `mends` (either) and `scanner.defers`, and the tables and
/// numbers of those features.
void bind_mending(const Job& job, const TableStyle& style, Quoter quote, Bindings& bindings);

/// The last part of a constant's name for each kind of node or each field: `statement_list` for
/// `statement*`. It is empty where no name is left, or an earlier one has taken it.
std::vector<std::string> constant_names(std::span<const std::string> names);

}  // namespace anoa
