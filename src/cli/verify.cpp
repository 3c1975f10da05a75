#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/subcommand.hpp"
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

  GrammarRun run(sole_operand(*operands, "grammar file"), options);
  const Spec& spec = require_spec(run);
  const TableOptions table_options = run.table_options(spec);
  const Method method = table_options.method;
  const Table table = build_table(spec.grammar, table_options);
  run.progress().begin_phase("packing");
  const Verdict verdict =
      verify_table(spec.grammar, pack(table), table.parsing(), table_options.budget);
  run.flush();
  print(as_json
            ? verdict_json(spec, table, verdict, method)
            : verdict_findings(spec, verdict, method) + verdict_summary(table, verdict, method));
  return verdict.holds() ? 0 : 1;
}

}  // namespace anoa
