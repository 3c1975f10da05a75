// What the skeletons of every language know of a grammar's built-in scanner.
#pragma once

#include "codegen/template.hpp"
#include "emit/job.hpp"

namespace anoa {

/// How many tests of bytes are written as code. Past that, compilers slow down, and tables serve.
inline constexpr std::size_t kTokenCodeBudget = 400;

/// Binds `scanner`, `main`, and flags such as `scanner.modes`, which are all false with no scanner.
void bind_scanner_options(const Job& job, Bindings& bindings);

/// Binds what one rule does, under `token.`. Its number counts from 1.
void bind_token_rule(const Job& job, Goal goal, Bindings& bindings);

std::vector<Entry> entries_of(const Lexicon& lexicon);

}  // namespace anoa
