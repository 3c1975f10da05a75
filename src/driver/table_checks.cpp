#include "driver/table_checks.hpp"

#include "base/text.hpp"
#include "report/explanation_report.hpp"

namespace anoa {
namespace {

struct Mismatch {
  Span span;
  bool is_shift_reduce;
  std::string message;
};

/// Stating one kind of conflict says that there is none of the other.
void compare(ExpectedConflicts expected, ConflictCounts found, std::string_view scope,
             std::vector<Mismatch>& mismatches) {
  const std::optional<Given<std::size_t>> any =
      expected.shift_reduce ? expected.shift_reduce : expected.reduce_reduce;
  if (!any) return;
  const auto check = [&](std::optional<Given<std::size_t>> stated, std::size_t count,
                         bool is_shift_reduce) {
    const Given<std::size_t> wanted = stated.value_or(Given<std::size_t>{0, any->span});
    if (wanted.value == count) return;
    mismatches.push_back(
        {wanted.span, is_shift_reduce,
         sformat("{}/reduce conflicts{}: {} found, {} expected",
                 is_shift_reduce ? "shift" : "reduce", scope, count, wanted.value)});
  };
  check(expected.shift_reduce, found.shift_reduce, /*is_shift_reduce=*/true);
  check(expected.reduce_reduce, found.reduce_reduce, /*is_shift_reduce=*/false);
}

ExpectedConflicts expectation_of(const Settings& settings) {
  ExpectedConflicts expected = settings.expectation;
  if (!settings.glr_parser) expected.reduce_reduce.reset();
  return expected;
}

std::vector<Mismatch> find_mismatches(const Spec& spec, const Table& table) {
  std::vector<Mismatch> mismatches;
  const IdVector<Rule, ConflictCounts> by_rule = table.conflicts_by_rule();
  for (const Rule rule : spec.rules.ids()) {
    compare(spec.rules[rule].expectation, by_rule[rule], " in this rule", mismatches);
  }
  compare(expectation_of(spec.settings), table.conflicts(), "", mismatches);
  return mismatches;
}

/// Points at the first conflict of a kind, and at the way to learn more.
void add_hints(const Spec& spec, const Table& table, bool shift_reduce, bool explained,
               Diagnostic& report) {
  if (explained) return;
  for (const ContestId id : table.contests().of_state.values()) {
    const Contest& contest = table.contests().all[id];
    if (shift_reduce ? !contest.shift_reduce() : contest.surviving_reductions() < 2) continue;
    const Action rival = *std::ranges::find_if(contest.survivors.actions(), &Action::is_reduce);
    report.note(
        spec.rules[rival.rule].span,
        sformat("the first is on {}, at the end of this rule; -Wcounterexamples explains them all",
                spec.grammar.name(contest.terminal)));
    return;
  }
}

void report_conflicts(const Spec& spec, const Table& table, const TableOptions& options,
                      Diagnostics& diagnostics) {
  const bool explained = diagnostics.enabled(Warning::counterexamples);
  const ConflictCounts counts = table.conflicts();
  std::vector<Mismatch> mismatches = find_mismatches(spec, table);
  if (!mismatches.empty() && options.method == Method::ielr) {
    // Splitting a state can copy its conflicts. The author may have counted them with Bison's
    // IELR, which merges no states afterwards, or under LALR.
    TableOptions other = options;
    other.merge_states = false;
    const auto fits = [&] {
      return find_mismatches(spec, build_table(spec.grammar, other)).empty();
    };
    bool excused = fits();
    other.method = Method::lalr;
    excused = excused || (!spec.options.method && fits());
    if (excused) mismatches.clear();
  }
  for (Mismatch& mismatch : mismatches) {
    add_hints(spec, table, mismatch.is_shift_reduce, explained,
              diagnostics.error(mismatch.span, std::move(mismatch.message)));
  }
  if (expectation_of(spec.settings).stated()) return;
  if (counts.shift_reduce > 0) {
    add_hints(spec, table, true, explained,
              diagnostics.warn(Warning::conflicts_sr, {},
                               counted(counts.shift_reduce, "shift/reduce conflict")));
  }
  if (counts.reduce_reduce > 0) {
    add_hints(spec, table, false, explained,
              diagnostics.warn(Warning::conflicts_rr, {},
                               counted(counts.reduce_reduce, "reduce/reduce conflict")));
  }
}

void report_counterexamples(const Spec& spec, const Table& table,
                            std::span<const Explanation> explanations, Diagnostics& diagnostics) {
  for (const Explanation& explanation : explanations) {
    diagnostics
        .warn(Warning::counterexamples, spec.rules[explanation.conflicts[0].actions[1].rule].span,
              headline(table, explanation))
        .details = explanation_body(spec, table, explanation);
  }
}

void report_idle_precedence(const Spec& spec, const Table& table, Diagnostics& diagnostics) {
  const Grammar& grammar = spec.grammar;
  TerminalSet level_used(grammar.terminal_count());
  TerminalSet associativity_used(grammar.terminal_count());
  for (const Contest& contest : table.contests().all) {
    for (const Decision& decision : contest.decisions) {
      const BitRef<Terminal> used = decision.by_associativity ? *associativity_used : *level_used;
      used.insert(contest.terminal);
      used.insert(grammar.precedence_of(decision.rule));
    }
  }
  for (const Terminal terminal : grammar.terminals()) {
    const Precedence precedence = grammar.precedence(terminal);
    if (precedence.level == 0 || associativity_used->contains(terminal)) continue;
    const Span span = spec.info(terminal).precedence_span;
    if (!level_used->contains(terminal)) {
      diagnostics.warn(Warning::precedence, span,
                       sformat("the precedence of {} settles no conflict", grammar.name(terminal)));
    } else if (precedence.associativity != Associativity::unspecified) {
      diagnostics.warn(Warning::precedence, span,
                       sformat("the associativity of {} settles no conflict; use %precedence",
                               grammar.name(terminal)));
    }
  }
}

}  // namespace

void check_conflict_counts(Compilation& compilation) {
  report_conflicts(compilation.spec(), compilation.table(), compilation.table_options(),
                   compilation.diagnostics());
}

void check_table(Compilation& compilation) {
  const Spec& spec = compilation.spec();
  const Table& table = compilation.table();
  Diagnostics& diagnostics = compilation.diagnostics();
  if (!spec.options.method && has_split_states(table)) {
    diagnostics.warn(
        Warning::method, {},
        "this parser is IELR(1), and differs from what LALR(1) would give; "
        "'anoa verify -Dlr.type=lalr' shows how, and '%define lr.type ielr' ends this note");
  }
  check_conflict_counts(compilation);
  if (diagnostics.enabled(Warning::counterexamples)) {
    report_counterexamples(spec, table, compilation.explanations(), diagnostics);
  }
  for (const Rule rule : table.rules_never_reduced()) {
    diagnostics.warn(Warning::other, spec.rules[rule].span,
                     "this rule is never reduced, since it loses every conflict");
  }
  if (diagnostics.enabled(Warning::precedence)) report_idle_precedence(spec, table, diagnostics);
}

}  // namespace anoa
