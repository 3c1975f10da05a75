// Decides which `%destructor` and `%printer` each symbol has.
#pragma once

#include <span>

#include "front/references.hpp"

namespace anoa {

/// A symbol's own comes first, then that of its type, then `<*>` for a typed symbol or `<>` for an
/// untyped one. Those two leave out the symbols that the user did not make.
IdVector<SymbolCode, Code> assign_symbol_codes(std::span<const Declaration* const> declarations,
                                               SymbolTable& symbols, ReferenceResolver& resolver,
                                               Diagnostics& diagnostics);

}  // namespace anoa
