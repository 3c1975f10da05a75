// The options of every command that reads a grammar.
#pragma once

#include "cli/command_line.hpp"
#include "front/settings.hpp"
#include "lr/budget.hpp"
#include "source/render.hpp"

namespace anoa {

/// Far above what real grammars need. Each can be raised by `--limit`.
struct Limits {
  std::size_t bytes = 64'000'000;
  std::size_t symbols = 1'000'000;
  std::size_t states = kDefaultStateLimit;
  std::size_t forest = 200'000'000;  // See `ForestBounds::links`.
};

struct GrammarOptions {
  Settings settings;
  WarningOptions warnings;
  DiagnosticStyle style;
  Limits limits;
  bool traces_time = false;
};

GrammarOptions default_grammar_options(Persona persona);

/// The options that fill in `options`, which must outlive them.
OptionGroup grammar_option_group(GrammarOptions& options);

}  // namespace anoa
