// Gathers the code that stands outside the rules.
#pragma once

#include "front/spec.hpp"

namespace anoa {

void add_prologue(const Prologue& prologue, UserCode& code);

/// Takes in `%code`, `%union`, `%param`, `%parse-param` or `%lex-param`.
void add_user_code(const Declaration& declaration, const ActionRules& rules, UserCode& code,
                   Settings& settings, Diagnostics& diagnostics);

}  // namespace anoa
