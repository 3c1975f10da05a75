#include "cli/commands.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/files.hpp"
#include "cli/subcommand.hpp"

namespace anoa {
namespace {

constexpr auto kCommands = std::to_array<Command>({
    {"explain", "explain a grammar's conflicts", explain},
    {"parse", "parse tokens by a grammar, with no compiler", parse},
    {"sentences", "print sentences of a grammar", sentences},
    {"compare", "put the five methods side by side", compare},
    {"verify", "prove a grammar's table equal to canonical LR(1)", verify},
    {"selftest", "test anoa's table construction on random grammars", selftest},
    {"parsecheck", "audit the syntax errors of any parser", audit_parser},
    {"exec", "run a build with anoa as its bison, yacc and goyacc", exec_with_links},
});

/// Bison's status for a `%require` that it cannot meet, which Automake's `missing` looks for.
constexpr int kVersionMismatch = 63;

}  // namespace

std::span<const Command> commands() { return kCommands; }

int run_program(Arguments arguments) {
  reserve_standard_descriptors();
  const std::string_view program = arguments.empty() ? "anoa" : base_name(arguments[0]);
  const bool as_yacc = program == "yacc" || program == "bison.yacc";
  Persona persona = as_yacc || program.starts_with("bison") ? Persona::bison : Persona::anoa;
  if (program == "goyacc") persona = Persona::goyacc;
  const auto* command = persona == Persona::anoa && arguments.size() > 1
                            ? std::ranges::find(kCommands, arguments[1], &Command::name)
                            : kCommands.end();
  const bool generates = command == kCommands.end();
  try {
    if (persona == Persona::goyacc) return generate_as_goyacc(arguments);
    return generates ? generate(arguments, persona, as_yacc) : command->run(arguments.subspan(1));
  } catch (const VersionTooOld&) {
    if (generates) return kVersionMismatch;
  } catch (const BadGrammar&) {
    return 2;
  } catch (const UsageError& error) {
    print_error(sformat("{0}: error: {1}\nTry '{0}{2} --help'.\n", program, error.what(),
                        generates ? "" : sformat(" {}", command->name)));
  } catch (const Failure& failure) {
    print_error(sformat("{}: error: {}\n", program, failure.what()));
  } catch (const std::bad_alloc&) {
    print_error(sformat("{}: error: out of memory\n", program));
  }
  // A command keeps 1 for its verdict.
  return generates ? 1 : 2;
}

}  // namespace anoa
