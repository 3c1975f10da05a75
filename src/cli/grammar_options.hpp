// The options of every command that reads a grammar.
#pragma once

#include "cli/command_line.hpp"
#include "driver/compilation.hpp"
#include "source/render.hpp"

namespace anoa {

struct GrammarOptions {
  Request request;
  DiagnosticStyle style;
  bool traces_time = false;
};

GrammarOptions default_grammar_options(Persona persona);

/// The options that fill in `options`, which must outlive them.
OptionGroup grammar_option_group(GrammarOptions& options);

}  // namespace anoa
