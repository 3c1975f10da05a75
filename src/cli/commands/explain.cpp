#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "front/token_words.hpp"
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

std::vector<Explanation> explain_resolved(const Spec& spec, const Table& table,
                                          const TableOptions& table_options,
                                          const ExplainOptions& options) {
  const Terminal token = options.token ? TokenWords(spec).require(*options.token) : Terminal();
  const IdVector<Rule, bool> rules = options.rule
                                         ? rules_named(spec.grammar, *options.rule)
                                         : IdVector<Rule, bool>(spec.grammar.rule_count(), true);
  return explain_decisions(table, table_options, [&](Terminal terminal, Rule rule) {
    return rules[rule] && (!token || terminal == token);
  });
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
         {0, "token", "TOKEN", "the same, for this lookahead only",
          [&](const char* name) { options.token = name; }},
         {0, "rule", "RULE", "the same, for a rule's number or a nonterminal only",
          [&](const char* name) { options.rule = name; }}}},
       grammar_option_group(grammar_options)});
  if (!operands) return 0;
  const bool resolved = options.resolved || options.token || options.rule;

  GrammarRun run(sole_operand(*operands, "grammar file"), grammar_options);
  Compilation& compilation = require_spec(run);
  const Spec& spec = compilation.spec();
  const TableOptions& table_options = compilation.table_options();
  const Table& table = compilation.table();
  const std::vector<Explanation> explanations =
      resolved ? explain_resolved(spec, table, table_options, options) : compilation.explanations();
  run.flush();
  if (options.as_json) {
    print(explanations_json(spec, table, explanations));
  } else {
    std::size_t count = 0;
    for (const Explanation& explanation : explanations) count += explanation.conflicts.size();
    print(explanations_text(spec, table, explanations));
    print(resolved ? sformat("Precedence made {}, in {}.\n", counted(count, "choice"),
                             counted(explanations.size(), "group"))
                   : conflict_summary(table, table_options.method, explanations.size()));
  }
  return table.conflicts().none() ? 0 : 1;
}

}  // namespace anoa
