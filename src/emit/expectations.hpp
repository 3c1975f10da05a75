// Binds what a parser needs to tell exactly what it expected, in the same form for every language.
#pragma once

#include "emit/tables.hpp"

namespace anoa {

/// Writes a text as a literal of the parser's language.
using Quoter = std::string (*)(std::string_view);

/// Binds `labels`, the arrays `label_*` and `closers`, `trial_depth`, `trial_steps` and
/// `most_expected`.
void bind_expectations(const Job& job, const TableStyle& style, Quoter quote, Bindings& bindings);

}  // namespace anoa
