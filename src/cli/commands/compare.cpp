#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "driver/methods.hpp"
#include "os/terminal.hpp"
#include "report/json.hpp"

namespace anoa {

int compare(Arguments arguments) {
  // Lower than usual, since the answer should come in a second or two.
  constexpr std::size_t kComparedStates = 100'000;
  GrammarOptions options = default_grammar_options(Persona::anoa);
  options.request.limits.states = kComparedStates;
  bool with_tables = false;
  bool as_json = false;
  const auto operands = parse_subcommand(
      arguments,
      {"compare [OPTION]... GRAMMAR",
       "Put the five methods side by side, and name the weakest that suffices.\n"
       "The exit status is 0, or 2 for a bad grammar or usage."},
      {{"Output",
        {{0, "tables", "", "also print the ACTION and GOTO tables",
          [&](const char*) { with_tables = true; }},
         {0, "json", "", "print the figures as JSON", [&](const char*) { as_json = true; }}}},
       grammar_option_group(options)});
  if (!operands) return 0;
  if (with_tables && as_json)
    throw UsageError("--tables has no JSON; 'anoa --json' writes a table");

  options.request.settings.avoids_nested_quotes = true;
  GrammarRun run(sole_operand(*operands, "grammar file"), options);
  Compilation& compilation = require_spec(run);
  const std::vector<MethodResult> results = compare_methods(compilation);
  run.flush();
  print(as_json ? comparison_json(results)
                : comparison_summary(results, options.request.limits.states));
  if (with_tables) print(textbook_tables(compilation.spec().grammar, results));
  return 0;
}

}  // namespace anoa
