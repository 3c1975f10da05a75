#include "ide/findings.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "driver/fixes/fixer.hpp"
#include "driver/outputs.hpp"
#include "driver/scanner.hpp"
#include "report/explanation_report.hpp"
#include "report/phrases.hpp"

namespace anoa {
namespace {

Span place_or_start(Span span) { return span.in_text() ? span : Span{0, 0}; }

Finding finding_of(const Diagnostic& diagnostic) {
  using enum Finding::Level;
  const bool is_warning = diagnostic.severity == Severity::warning;
  Finding finding{diagnostic.severity == Severity::error ? error
                  : is_warning                           ? warning
                                                         : note,
                  place_or_start(diagnostic.span), diagnostic.message};
  if (!diagnostic.details.empty()) finding.message += '\n' + diagnostic.details;
  if (diagnostic.category) finding.category = category_of(*diagnostic.category).name;
  for (const Note& one : diagnostic.notes)
    finding.notes.push_back({place_or_start(one.span), one.message});
  std::optional<FixIt> edit = diagnostic.fix_it;
  if (!edit && !diagnostic.suggestion.empty()) edit = {diagnostic.span, diagnostic.suggestion};
  if (edit && edit->span.in_text())
    finding.fixes.push_back(
        {edit->replacement.empty() ? "Remove this" : "Write " + edit->replacement, {*edit}});
  return finding;
}

void add_diagnostics(const Diagnostics& diagnostics, Findings& findings) {
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    // These count the conflicts, each of which gets a finding of its own.
    if (diagnostic.category != Warning::conflicts_sr &&
        diagnostic.category != Warning::conflicts_rr)
      findings.all.push_back(finding_of(diagnostic));
  }
}

class ConflictFinder {
 public:
  ConflictFinder(Compilation& compilation, Findings& findings)
      : compilation_(compilation),
        spec_(compilation.spec()),
        table_(compilation.table()),
        findings_(findings) {}

  void add_briefly() {
    std::map<std::pair<Rule, bool>, std::set<Terminal>> tokens;
    for (const ContestId id : table_.contests().of_state.values()) {
      const Contest& contest = table_.contests().all[id];
      if (!contest.shift_reduce() && contest.surviving_reductions() < 2) continue;
      for (const Action action : contest.survivors.actions()) {
        if (action.is_reduce())
          tokens[{action.rule, contest.shift_reduce()}].insert(contest.terminal);
      }
    }
    for (const auto& [key, terminals] : tokens) {
      std::vector<std::string> names;
      for (const Terminal terminal : terminals) names.push_back(spec_.grammar.name(terminal));
      findings_.all.push_back(
          on_rule(key.first, key.second,
                  sformat("{}/reduce conflict on {}", key.second ? "shift" : "reduce",
                          some_of(std::move(names)))));
    }
  }

  void add_explained(const Explanation& explanation) {
    const std::string message = sformat("{}\n{}", headline(table_, explanation),
                                        explanation_body(spec_, table_, explanation));
    std::vector<Finding::Fix> fixes;
    if (!explanation.fix.empty()) {
      fixes.push_back(
          {sformat("Apply fix {}, for the {}", explanation.number,
                   explanation.diagnosis == Diagnosis::ambiguous ? "ambiguity" : "conflict"),
           compilation_.fixer().combine(std::array{explanation.number}).replacements});
    }
    std::set<Rule> rules;
    for (const Conflict& conflict : explanation.conflicts) {
      for (const Action action : conflict.actions) {
        if (action.is_reduce()) rules.insert(action.rule);
      }
    }
    for (const Rule rule : rules) {
      Finding& finding = findings_.all.emplace_back(
          on_rule(rule, explanation.conflicts[0].actions[0].is_shift(), message));
      finding.fixes = fixes;
      for (const std::size_t side : {0, 1}) {
        const Item item = explanation.readings.at(side).item;
        finding.notes.push_back(
            {symbols_of(spec_.grammar.rule(item)),
             sformat("reading {}: {}", side + 1, describe(spec_.grammar, item))});
      }
    }
  }

 private:
  /// Without its action, which may be long.
  Span symbols_of(Rule rule) const {
    const RuleInfo& info = spec_.rules[rule];
    Span span = place_or_start(info.span);
    if (info.action && info.action->span.begin > span.begin && info.action->span.begin < span.end)
      span.end = info.action->span.begin;
    const std::string_view text = spec_.sources->text(span);
    return trim(text).empty() ? span : spec_.sources->span_of(trim(text));
  }

  /// Whether a `%expect` is there, and has drawn no error.
  bool holds(const ExpectedConflicts& expected) const {
    return expected.stated() &&
           std::ranges::none_of(compilation_.diagnostics().all(), [&](const Diagnostic& one) {
             return one.severity == Severity::error &&
                    ((expected.shift_reduce && one.span == expected.shift_reduce->span) ||
                     (expected.reduce_reduce && one.span == expected.reduce_reduce->span));
           });
  }

  Finding on_rule(Rule rule, bool is_shift_reduce, std::string message) const {
    const Warning category = is_shift_reduce ? Warning::conflicts_sr : Warning::conflicts_rr;
    const bool is_expected =
        holds(spec_.settings.expectation) || holds(spec_.rules[rule].expectation);
    return {is_expected || !compilation_.diagnostics().enabled(category) ? Finding::Level::hint
                                                                         : Finding::Level::warning,
            symbols_of(rule), std::move(message), category_of(category).name};
  }

  Compilation& compilation_;
  const Spec& spec_;
  const Table& table_;
  Findings& findings_;
};

void check_grammar(Compilation& compilation, Thoroughness thoroughness, Findings& findings) {
  make_outputs(compilation, {});
  add_diagnostics(compilation.diagnostics(), findings);
  findings.has_conflicts = compilation.has_spec() && !compilation.table().conflicts().none();
  if (!findings.has_conflicts) return;
  ConflictFinder finder(compilation, findings);
  if (thoroughness == Thoroughness::find_conflicts) return finder.add_briefly();
  for (const Explanation& explanation : compilation.explanations()) {
    compilation.monitor().advance(explanation.number, "conflicts");
    finder.add_explained(explanation);
  }
}

}  // namespace

Findings check_file(FileKind kind, const std::string& name, const std::string& text,
                    const Request& request, Thoroughness thoroughness, Monitor& monitor) {
  Findings findings;
  try {
    if (kind == FileKind::scanner) {
      add_diagnostics(generate_scanner({{name, text}}, {}).diagnostics, findings);
    } else {
      Request own = request;
      own.warnings.apply("no-counterexamples");
      Compilation compilation(name, text, std::move(own), monitor);
      check_grammar(compilation, thoroughness, findings);
    }
  } catch (const Failure& failure) {
    findings.all.push_back({Finding::Level::error, {0, 0}, failure.what()});
  }
  return findings;
}

}  // namespace anoa
