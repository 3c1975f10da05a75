#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "driver/methods.hpp"
#include "os/terminal.hpp"

namespace anoa {

int compare(Arguments arguments) {
  // Lower than usual, since the answer should come in a second or two.
  constexpr std::size_t kComparedStates = 100'000;
  GrammarOptions options = default_grammar_options(Persona::anoa);
  options.request.limits.states = kComparedStates;
  bool with_tables = false;
  const auto operands =
      parse_subcommand(arguments,
                       {"compare [OPTION]... GRAMMAR",
                        "Put the five methods side by side, and name the weakest that suffices."},
                       {{"Output",
                         {{0, "tables", "", "also print the ACTION and GOTO tables",
                           [&](const char*) { with_tables = true; }}}},
                        grammar_option_group(options)});
  if (!operands) return 0;

  options.request.settings.avoids_nested_quotes = true;
  GrammarRun run(sole_operand(*operands, "grammar file"), options);
  Compilation& compilation = require_spec(run);
  const std::vector<MethodResult> results = compare_methods(compilation);
  run.flush();
  print(comparison_summary(results, options.request.limits.states));
  if (with_tables) print(textbook_tables(compilation.spec().grammar, results));
  return 0;
}

}  // namespace anoa
