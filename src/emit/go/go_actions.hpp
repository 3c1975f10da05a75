// The actions of a Go parser.
#pragma once

#include "codegen/template.hpp"
#include "emit/go/go_values.hpp"
#include "emit/job.hpp"

namespace anoa {

/// Writes the cases of the switch on the slot that is reduced.
void write_go_cases(const Job& job, const GoNames& names, const GoValues& values, Output& out);

/// Writes the statements of one such case.
void write_go_action(const Job& job, const GoNames& names, const GoValues& values, Rule rule,
                     Output& out);

/// The statements of code that makes one token's value, in `yylval`.
std::string go_token_statements(const Job& job, const GoNames& names, const GoValues& values,
                                const Code& code, Symbol symbol, int indent);

/// Binds `inserters` to the cases that run each token's `%insert`.
void bind_go_inserters(const Job& job, const GoNames& names, const GoValues& values,
                       Bindings& bindings);

}  // namespace anoa
