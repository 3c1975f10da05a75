#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "os/terminal.hpp"
#include "report/json.hpp"
#include "report/verdict_report.hpp"

namespace anoa {

int verify(Arguments arguments) {
  GrammarOptions options = default_grammar_options(Persona::anoa);
  bool as_json = false;
  const auto operands = parse_subcommand(
      arguments,
      {"verify [OPTION]... GRAMMAR",
       "Prove that the parser's table equals canonical LR(1), or show where it does not.\n"
       "The exit status is 0 if it does, 1 if not, and 2 for a bad grammar or usage."},
      {{"Output",
        {{0, "json", "", "print the verdict as JSON", [&](const char*) { as_json = true; }}}},
       grammar_option_group(options)});
  if (!operands) return 0;

  options.request.settings.avoids_nested_quotes = !as_json;
  GrammarRun run(sole_operand(*operands, "grammar file"), options);
  Compilation& compilation = require_spec(run);
  const Spec& spec = compilation.spec();
  const Method method = compilation.table_options().method;
  const Table& table = compilation.table();
  const Verdict& verdict = compilation.verdict();
  run.flush();
  print(as_json
            ? verdict_json(spec, table, verdict, method)
            : verdict_findings(spec, verdict, method) + verdict_summary(table, verdict, method));
  return verdict.holds() ? 0 : 1;
}

}  // namespace anoa
