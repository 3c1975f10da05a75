// The automaton of the built-in scanner in Rust: all of it as a table, and its first steps as code.
#pragma once

#include "emit/tables.hpp"
#include "pattern/dfa.hpp"

namespace anoa {

/// Binds the arrays `moves`, `row_classes` and `row_starts`, and the arms `first_steps`.
void bind_rust_matcher(const Dfa& dfa, const TableStyle& style, Bindings& bindings);

}  // namespace anoa
