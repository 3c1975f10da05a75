// The command line that every subcommand has.
#pragma once

#include <optional>

#include "cli/grammar_run.hpp"

namespace anoa {

struct Usage {
  std::string_view synopsis;  // What follows "anoa ".
  std::string_view description;
};

/// Adds `--help` to the options and applies them. Returns the operands, or nothing after help.
std::optional<std::vector<std::string>> parse_subcommand(Arguments arguments, Usage usage,
                                                         std::vector<OptionGroup> groups);

/// Thrown when a subcommand's grammar has errors, which are reported already.
struct BadGrammar : std::exception {};

/// Reads the grammar and prints its messages. Throws `BadGrammar` unless it has a spec.
Compilation& require_spec(GrammarRun& run);

}  // namespace anoa
