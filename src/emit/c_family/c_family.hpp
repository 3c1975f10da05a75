// What the C and C++ skeletons have in common: options, the user's code, tokens and symbols.
#pragma once

#include "codegen/template.hpp"
#include "emit/c_family/c_names.hpp"
#include "emit/user_code.hpp"

namespace anoa {

/// What `$$` and `@$` are in some of the user's code.
struct ResultNames {
  std::string value;
  std::string location;
};

/// Spells `$$` as the value of `symbol`. `result` must outlive the speller.
Speller result_speller(const CNames& names, const ResultNames& result, Symbol symbol);

/// `top_value` is how the skeleton reaches the value on top of its stack.
void bind_c_family(const Job& job, const CNames& names, std::string top_value, Bindings& bindings,
                   Diagnostics& diagnostics);

/// Binds `name` to the cases of a switch on symbol kinds that runs each symbol's destructor or
/// printer, or to nothing if there is none. Kinds are written after `qualifier`.
void bind_handlers(std::string_view name, Handler SymbolInfo::* which, const Job& job,
                   const CNames& names, ResultNames result, std::string qualifier,
                   Bindings& bindings);

void bind_initial_action(const Job& job, const CNames& names, ResultNames result,
                         Bindings& bindings);

/// Renders a skeleton into a new file.
OutputFile render_c_file(const Job& job, std::string path, std::string_view skeleton,
                         Bindings& bindings);

}  // namespace anoa
