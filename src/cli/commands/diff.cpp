#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "os/terminal.hpp"
#include "report/diff_report.hpp"

namespace anoa {

int diff(Arguments arguments) {
  GrammarOptions grammar_options = default_grammar_options(Persona::anoa);
  // The warnings of both grammars would bury the answer. -W turns them on again.
  grammar_options.request.warnings.apply("none");
  bool as_json = false;
  std::uint64_t steps = kDiffSteps;
  const auto operands = parse_subcommand(
      arguments,
      {"diff [OPTION]... OLD NEW",
       "Show what an edit of a grammar did: inputs that only one parser accepts, inputs that they\n"
       "group differently, and conflicts that are new or gone.\n"
       "The exit status is 0 if no difference is found, 1 if one is, and 2 for a bad grammar or "
       "usage."},
      {{"Comparing",
        {{0, "json", "", "print the differences as JSON", [&](const char*) { as_json = true; }},
         {0, "steps", "N", "search for about N steps (4M)",
          [&](const char* text) { steps = parse_positive(text, "--steps", 200'000'000); }}}},
       grammar_option_group(grammar_options)});
  if (!operands) return 0;
  if (operands->size() != 2) throw UsageError("diff needs two grammar files, the old one first");

  grammar_options.request.settings.avoids_nested_quotes = true;
  GrammarRun old_run((*operands)[0], grammar_options);
  Compilation& before = require_spec(old_run);
  const Table& old_table = before.table();
  old_run.flush();
  GrammarRun new_run((*operands)[1], grammar_options);
  Compilation& after = require_spec(new_run);
  const GrammarDiff found =
      diff_grammars({&before.spec(), &after.spec()}, {&old_table, &after.table()}, steps);
  new_run.flush();
  print(as_json ? diff_json(found) : diff_text(found));
  return found.differs() ? 1 : 0;
}

}  // namespace anoa
