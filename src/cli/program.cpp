#include "cli/program.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/subcommand.hpp"
#include "os/environment.hpp"
#include "os/memory.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

constexpr auto kCommands = std::to_array<Command>({
    {"lex", "generate a scanner from a file for flex or lex", lex},
    {"explain", "explain a grammar's conflicts", explain},
    {"parse", "parse tokens by a grammar, with no compiler", parse},
    {"sentences", "print sentences of a grammar", sentences},
    {"diff", "show what an edit of a grammar did", diff},
    {"format", "lay out grammar files", format_files},
    {"lsp", "serve an editor, as a language server", language_server},
    {"compare", "put the five methods side by side", compare},
    {"verify", "prove a grammar's table equal to canonical LR(1)", verify},
    {"selftest", "test anoa on random grammars and patterns", selftest},
    {"parsecheck", "audit the syntax errors of any parser", audit_parser},
    {"exec", "run a build with anoa as its bison, yacc, goyacc, flex and lex", exec_with_links},
});

/// Without the ".exe" of Windows, and the "win_" under which CMake looks for Bison and flex there.
std::string_view program_name(std::string_view path) {
  std::string_view name = base_name(path);
  if (to_lower(name).ends_with(".exe")) name.remove_suffix(4);
  return name.substr(name.starts_with("win_") ? 4 : 0);
}

bool needs_threads_or_processes(const Command& command) {
  return command.run == language_server || command.run == audit_parser ||
         command.run == exec_with_links;
}

}  // namespace

std::span<const Command> commands() { return kCommands; }

int run_program(Arguments arguments) {
  reserve_standard_descriptors();
  tune_heap();
  const std::string_view program = program_name(arguments.empty() ? "anoa" : arguments[0]);
  std::string plain_name(program);
  if (!arguments.empty()) arguments[0] = plain_name.data();
  const bool as_yacc = program == "yacc" || program == "bison.yacc";
  const bool as_goyacc = program == "goyacc";
  const bool as_flex = program == "lex" || program.starts_with("flex");
  const Persona persona = as_yacc || as_goyacc || as_flex || program.starts_with("bison")
                              ? Persona::stand_in
                              : Persona::anoa;
  const auto command = persona == Persona::anoa && arguments.size() > 1
                           ? std::ranges::find(kCommands, arguments[1], &Command::name)
                           : kCommands.end();
  const bool generates = command == kCommands.end();
  try {
    if (!kHasThreadsAndProcesses && !generates && needs_threads_or_processes(*command))
      throw Failure(
          sformat("'{}' needs a native build of anoa; this one is WebAssembly", command->name));
    if (as_goyacc) return generate_as_goyacc(arguments);
    if (as_flex) return generate_as_flex(arguments);
    return generates ? generate(arguments, persona, as_yacc) : command->run(arguments.subspan(1));
  } catch (const BadGrammar&) {
    return 2;
  } catch (const UsageError& error) {
    print_error(sformat("{0}: error: {1}\nTry '{0}{2} --help'.\n", program, error.what(),
                        generates ? "" : sformat(" {}", command->name)));
  } catch (const Failure& failure) {
    print_error(sformat("{}: error: {}\n", program, failure.what()));
  } catch (const std::bad_alloc&) {
    print_error(sformat("{}: error: out of memory\n", program));
  } catch (const std::exception& fault) {
    print_error(sformat("{}: internal error: {}\n", program, fault.what()));
  }
  // A command keeps 1 for its verdict.
  return generates || command->run == lex ? 1 : 2;
}

}  // namespace anoa
