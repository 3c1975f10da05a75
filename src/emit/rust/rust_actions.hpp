// The functions that hold the user's code in a Rust parser.
#pragma once

#include "emit/rust/rust_values.hpp"

namespace anoa {

/// A token with a type and no action gets its text, by `Into`.
bool needs_token_function(const Spec& spec, const TokenRule& rule);

/// Writes a function for each action, `yy_reduce`, `yy_token_N` and with repair `yy_insert`.
void write_rust_actions(const Job& job, const RustValues& values, Output& out);

/// Reports each rule that would leave its nonterminal with no value of its type.
void check_rust_values(const Spec& spec, Diagnostics& diagnostics);

}  // namespace anoa
