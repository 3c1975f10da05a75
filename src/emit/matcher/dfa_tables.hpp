// A DFA as packed tables, in any language. A goal's rule is its number from 1.
#pragma once

#include "emit/tables.hpp"
#include "pattern/dfa.hpp"

namespace anoa {

/// Binds the arrays `winners`, `starts`, `classes`, and those of a `PackedDfa`: `model_of`,
/// `models`, `bases`, `owners` and `targets`.
void bind_dfa_tables(const Dfa& dfa, const ByteClasses& classes, const TableStyle& style,
                     Bindings& bindings);

}  // namespace anoa
