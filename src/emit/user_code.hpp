// Writing the user's code into a parser.
#pragma once

#include "codegen/template.hpp"
#include "front/spec.hpp"

namespace anoa {

/// Writes what a reference means in the language.
using Speller = std::function<void(Output&, const Reference&)>;

/// The code on lines of its own, marked as coming from the grammar.
void write_code(Output& out, const Code& code, const Speller& speller);

/// `text` in double quotes, with `\u{e9}` for what is not printable ASCII, as JavaScript and Rust
/// read it. A byte that is not UTF-8 becomes U+FFFD.
std::string ascii_literal(std::string_view text);

/// `code` without its braces.
Code inside_of(Code code);

/// The text inside the braces of an action.
std::string body_of(const SourceSet& sources, const Code& action, const Speller& speller);

/// For a language that has no header: `%code top` first, then the prologues and the other `%code`
/// blocks as the grammar has them.
std::vector<Span> prologues_of(const UserCode& code);

/// For `%parse-param {int a} {int b}`, `parse.formal_list` is "int a, int b" and
/// `parse.argument_list` is "a, b". `parse.formals` and `parse.arguments` have a comma before that.
void bind_parameters(std::string_view kind, std::span<const Parameter> parameters,
                     Bindings& bindings);

}  // namespace anoa
