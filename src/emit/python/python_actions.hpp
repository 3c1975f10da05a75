// The actions of a Python parser. Each is a function, whose locals are the values that it names.
#pragma once

#include "codegen/template.hpp"
#include "emit/job.hpp"

namespace anoa {

/// Binds `actions` to the functions, and `action_table` to the entries that find them by rule.
void bind_python_actions(const Job& job, Bindings& bindings);

/// An expression for `function`, which tracebacks then show as `name`, at the place of `code` in
/// the grammar. That code starts on the function's third line.
std::string pointed_at(const Job& job, std::string_view function, std::string_view name,
                       const Code& code);

}  // namespace anoa
