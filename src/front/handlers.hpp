// Decides which `%destructor` and `%printer` each symbol has.
#pragma once

#include <span>

#include "front/references.hpp"

namespace anoa {

/// A symbol's own comes first, then that of its type, then `<*>` for a typed symbol or `<>` for an
/// untyped one. Those two leave out the symbols that the user did not make.
IdVector<Handler, Code> assign_handlers(std::span<const Declaration* const> declarations,
                                        SymbolTable& symbols, ReferenceResolver& resolver,
                                        Diagnostics& diagnostics);

}  // namespace anoa
