#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "driver/fixes/fixer.hpp"
#include "front/token_words.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "report/explanation_report.hpp"
#include "report/json.hpp"

namespace anoa {
namespace {

struct ExplainOptions {
  bool as_json = false;
  bool resolved = false;
  std::optional<std::string> token;
  std::optional<std::string> rule;
  std::vector<std::size_t> fixes;
  bool fixes_all = false;
};

/// The rule of that number, or those of that nonterminal.
IdVector<Rule, bool> rules_named(const Grammar& grammar, const std::string& name) {
  IdVector<Rule, bool> named;
  for (const Rule rule : grammar.rules()) {
    named.push_back(name == std::to_string(rule.index()) ||
                    name == grammar.name(grammar.lhs(rule)));
  }
  if (std::ranges::find(named, true) == named.end()) {
    throw Failure(sformat("{} is neither the number of a rule nor a nonterminal", name));
  }
  return named;
}

/// Explains the conflicts that pass the filters. With `--resolved`, or if a filter leaves no
/// conflict, it explains the choices that precedence made.
std::vector<Explanation> chosen_explanations(Compilation& compilation,
                                             const ExplainOptions& options) {
  const Spec& spec = compilation.spec();
  const Terminal token = options.token ? TokenWords(spec).require(*options.token) : Terminal();
  const IdVector<Rule, bool> rules = options.rule
                                         ? rules_named(spec.grammar, *options.rule)
                                         : IdVector<Rule, bool>(spec.grammar.rule_count(), true);
  const auto is_wanted = [&](Terminal terminal, Rule rule) {
    return rule && rules[rule] && (!token || terminal == token);
  };
  std::vector<Explanation> chosen;
  if (!options.resolved) {
    std::ranges::copy_if(compilation.explanations(), std::back_inserter(chosen),
                         [&](const Explanation& one) {
                           return std::ranges::any_of(one.conflicts, [&](const Conflict& conflict) {
                             return is_wanted(conflict.terminal, conflict.actions[0].rule) ||
                                    is_wanted(conflict.terminal, conflict.actions[1].rule);
                           });
                         });
    if (!chosen.empty() || (!options.token && !options.rule)) return chosen;
  }
  return explain_decisions(compilation.table(), compilation.table_options(), is_wanted);
}

void choose_fixes(std::string_view list, ExplainOptions& options) {
  options.fixes_all = options.fixes_all || list == "all";
  if (list == "all") return;
  for (const std::string_view number : split(list, ','))
    options.fixes.push_back(parse_count(number, "--fix"));
}

/// Returns the exit status.
int apply_fixes(Compilation& compilation, ExplainOptions options) {
  for (const Explanation& explanation : compilation.explanations()) {
    if (options.fixes_all && !explanation.fix.empty()) options.fixes.push_back(explanation.number);
  }
  if (compilation.explanations().empty() || options.fixes.empty())
    throw Failure("there is no fix to apply");
  Fixer::Outcome outcome = compilation.fixer().combine(options.fixes);
  const SourceFile& source = compilation.sources().main();
  edit_file(source.name(), source.name() + "~", [&](std::string_view text) {
    for (FixIt& edit : outcome.replacements) {
      if (text.find("\r\n") != std::string_view::npos)
        edit.replacement = replace_all(edit.replacement, "\n", "\r\n");
    }
    return apply_fix_its(source, text, outcome.replacements);
  });
  print(sformat(
      "Edited {0}; the old text is in {0}~.\n{1}{2} shift/reduce and {3} reduce/reduce conflicts "
      "are left.\n",
      source.name(), outcome.effect, outcome.left.shift_reduce, outcome.left.reduce_reduce));
  return outcome.left.none() ? 0 : 1;
}

/// Why the grammar's `%expect` has another number, where that can be told.
std::string expectation_note(Compilation& compilation) {
  const auto& stated = compilation.spec().settings.expectation.shift_reduce;
  const std::size_t found = compilation.table().conflicts().shift_reduce;
  if (!stated || stated->value == found) return "";
  const std::string start =
      sformat("%expect says {} shift/reduce conflicts, and not {}. ", stated->value, found);
  TableOptions other = compilation.table_options();
  for (const Method method : {Method::lalr, Method::ielr}) {
    if (method == compilation.table_options().method) continue;
    other.method = method;
    if (build_table(compilation.spec().grammar, other).conflicts().shift_reduce != stated->value)
      continue;
    return start + sformat(
                       "That is the number under {}: a conflict counts\nonce for each state that "
                       "has it, and the methods make different states.\n",
                       title_of(method));
  }
  return start +
         "A conflict counts once for each state and token,\nso a small edit can change the number "
         "much; 'anoa diff' shows which conflicts an edit has changed.\n";
}

std::string conflict_summary(const Table& table, Method method, std::size_t groups) {
  const ConflictCounts counts = table.conflicts();
  if (counts.none()) return sformat("The {} table has no conflict.\n", title_of(method));
  return sformat("The {} table has {} shift/reduce and {} reduce/reduce conflicts, in {}.\n",
                 title_of(method), counts.shift_reduce, counts.reduce_reduce,
                 counted(groups, "group"));
}

}  // namespace

int explain(Arguments arguments) {
  GrammarOptions grammar_options = default_grammar_options(Persona::anoa);
  ExplainOptions options;
  OptionGroup of_grammar = grammar_option_group(grammar_options);
  keep_abbreviation(of_grammar, "f", "force-define");
  const auto operands = parse_subcommand(
      arguments,
      {"explain [OPTION]... GRAMMAR",
       "Explain each conflict with derivations and an example, and suggest a fix.\n"
       "The exit status is 0 with no conflict, 1 with some, and 2 for a bad grammar or usage."},
      {{"Output",
        {{0, "json", "", "print the explanations as JSON",
          [&](const char*) { options.as_json = true; }},
         {0, "resolved", "", "explain instead what precedence decided",
          [&](const char*) { options.resolved = true; }},
         {0, "token", "TOKEN",
          "only the conflicts on this token, or with none what precedence decided",
          [&](const char* name) { options.token = name; }},
         {0, "rule", "RULE", "the same, for a rule's number or a nonterminal",
          [&](const char* name) { options.rule = name; }},
         {0, "fix", "N,...", "edit the grammar file by these fixes, or by 'all'",
          [&](const char* list) { choose_fixes(list, options); }}}},
       of_grammar});
  if (!operands) return 0;

  grammar_options.request.settings.avoids_nested_quotes = !options.as_json;
  GrammarRun run(sole_operand(*operands, "grammar file"), grammar_options);
  Compilation& compilation = require_spec(run);
  const Spec& spec = compilation.spec();
  const TableOptions& table_options = compilation.table_options();
  const Table& table = compilation.table();
  if (options.fixes_all || !options.fixes.empty()) return apply_fixes(compilation, options);
  const std::vector<Explanation> explanations = chosen_explanations(compilation, options);
  const bool is_filtered = options.resolved || options.token || options.rule;
  const bool resolved = is_filtered && (explanations.empty() || explanations[0].number == 0);
  run.flush();
  if (options.as_json) {
    print(explanations_json(spec, table, explanations));
  } else {
    std::size_t count = 0;
    for (const Explanation& explanation : explanations) count += explanation.conflicts.size();
    print(explanations_text(spec, table, explanations));
    print(resolved
              ? sformat("Precedence made {}, in {}.\n", counted(count, "choice"),
                        counted(explanations.size(), "group"))
              : conflict_summary(table, table_options.method, compilation.explanations().size()) +
                    expectation_note(compilation));
  }
  return table.conflicts().none() ? 0 : 1;
}

}  // namespace anoa
