// Makes a failed trial small, and writes it down.
#pragma once

#include "selftest/trial.hpp"

namespace anoa {

/// Takes rules, symbols and precedence out of the grammar for as long as the same check fails.
void shrink(Trial& trial, Defect& defect);

/// A grammar file that rebuilds the table, with the defect in a comment.
std::string describe(const Trial& trial, const Defect& defect);

/// The declarations and the rules, in Bison's notation.
std::string grammar_text(const GrammarDefinition& grammar);

}  // namespace anoa
