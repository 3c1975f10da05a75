// Writing the user's code into a parser.
#pragma once

#include "codegen/output.hpp"
#include "front/spec.hpp"

namespace anoa {

/// Writes what a reference means in the language.
using Speller = std::function<void(Output&, const Reference&)>;

/// The code on lines of its own, marked as coming from the grammar.
void write_code(Output& out, const Code& code, const Speller& speller);

/// `code` without its braces.
Code inside_of(Code code);

/// The text inside the braces of an action.
std::string body_of(const SourceSet& sources, const Code& action, const Speller& speller);

/// For a language that has no header: `%code top` first, then the prologues and the other `%code`
/// blocks as the grammar has them.
std::vector<Span> prologues_of(const UserCode& code);

}  // namespace anoa
