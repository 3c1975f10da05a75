// Syntax errors in the words of generated parsers.
#pragma once

#include "front/spec.hpp"
#include "run/repair.hpp"

namespace anoa {

/// "syntax error, unexpected ';', expected ')' or ','"
std::string expectation_message(const Spec& spec, Terminal found, std::vector<Terminal> expected);

/// "syntax error, expected ')' before ';'". With no edits, it names only the token that was found.
std::string repair_message(const Spec& spec, Terminal found, std::span<const Edit> edits);

}  // namespace anoa
