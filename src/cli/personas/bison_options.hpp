// The command line of generation, which is Bison's.
#pragma once

#include "cli/generate.hpp"

namespace anoa {

/// The options that fill in `options`, which must outlive them.
std::vector<OptionGroup> generate_option_groups(GenerateOptions& options);

/// What `-y` and the name `yacc` mean.
void emulate_yacc(GrammarOptions& options);

}  // namespace anoa
