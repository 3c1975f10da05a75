// The things that the program can do. Each returns the exit status, or throws `Failure`.
#pragma once

#include "cli/command_line.hpp"
#include "front/settings.hpp"

namespace anoa {

struct Command {
  std::string_view name;
  std::string_view summary;
  int (*run)(Arguments arguments);
};

/// Those that `anoa NAME` runs.
std::span<const Command> commands();

int lex(Arguments arguments);
int explain(Arguments arguments);
int parse(Arguments arguments);
int sentences(Arguments arguments);
int diff(Arguments arguments);
int format_files(Arguments arguments);
int language_server(Arguments arguments);
int compare(Arguments arguments);
int verify(Arguments arguments);
int selftest(Arguments arguments);
int audit_parser(Arguments arguments);
int exec_with_links(Arguments arguments);

/// What runs when no command is named.
int generate(Arguments arguments, Persona persona, bool as_yacc);

/// The same, with goyacc's command line.
int generate_as_goyacc(Arguments arguments);

/// `lex`, under one of flex's names.
int generate_as_flex(Arguments arguments);

/// Chooses by the program's name and its first argument, and reports any failure.
int run_program(Arguments arguments);

}  // namespace anoa
