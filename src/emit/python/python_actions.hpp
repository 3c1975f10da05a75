// The actions of a Python parser. Each is a function, whose locals are the values that it names.
#pragma once

#include "codegen/template.hpp"
#include "emit/job.hpp"

namespace anoa {

/// Binds `actions` to the functions, and `action_table` to the entries that find them by rule.
void bind_python_actions(const Job& job, Bindings& bindings);

/// Binds the loop `inserters` to the code of each `%insert`, and `inserted_values` to the entries
/// that find a token's value.
void bind_python_inserters(const Job& job, Bindings& bindings);

/// The body of a function that makes one token's value, as `_yy_result` at `_yy_place`.
std::string token_function_body(const Job& job, const Code& code);

/// An expression for `function`, which tracebacks then show as `name`, at the place of `code` in
/// the grammar. That code starts on the function's third line.
std::string pointed_at(const Job& job, std::string_view function, std::string_view name,
                       const Code& code);

}  // namespace anoa
