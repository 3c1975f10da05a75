#include "driver/fixes/fixer.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "driver/fixes/proposals.hpp"
#include "driver/table_checks.hpp"
#include "report/diff_report.hpp"

namespace anoa {
namespace {

/// Each trial builds a table, so a large grammar gets fewer: this many divided by its items.
constexpr std::size_t kItemsForTrials = 120'000;
constexpr std::size_t kFewestTrials = 4;
constexpr std::size_t kStepsForEffect = 300'000;

Request for_trials(Request request, bool keeps_tree) {
  request.settings.keeps_tree = keeps_tree;
  request.warnings = {};
  request.warnings.apply("none");
  return request;
}

}  // namespace

Fixer::Fixer(Compilation& original, Request request)
    : original_(original),
      request_(for_trials(std::move(request), false)),
      with_tree_(original.sources().main().name(), std::string(original.sources().main().text()),
                 for_trials(request_, true)) {}

std::string Fixer::edited_text(std::span<const FixIt> replacements) const {
  const SourceFile& source = with_tree_.sources().main();
  return apply_fix_its(source, source.text(), replacements);
}

bool Fixer::is_better(const Table& table, std::span<const Conflict> targets) const {
  const Table& before = original_.table();
  if (table.conflicts().total() >= before.conflicts().total() ||
      table.rules_never_reduced().size() > before.rules_never_reduced().size())
    return false;
  const auto [gone, added] =
      unshared_conflicts({&before, &table}, correspond(before.grammar(), table.grammar()));
  return added.empty() && std::ranges::all_of(targets, [&, &gone = gone](const Conflict& target) {
           return std::ranges::any_of(gone, [&](const ConflictKind& kind) {
             return kind.terminal == target.terminal &&
                    std::ranges::includes(kind.actions, target.actions);
           });
         });
}

GrammarEdit Fixer::expecting(ConflictCounts counts) {
  GrammarEdit edit;
  for (const Statement& statement : with_tree_.analysis().tree.statements) {
    const auto* stated = std::get_if<Declaration>(&statement.content);
    if (stated == nullptr ||
        (stated->directive != Directive::expect && stated->directive != Directive::expect_rr))
      continue;
    edit.changes.push_back(
        {stated->operands[0].span,
         std::to_string(stated->directive == Directive::expect ? counts.shift_reduce
                                                               : counts.reduce_reduce)});
  }
  return edit;
}

std::optional<Fixer::Outcome> Fixer::attempt(GrammarEdit edit, std::span<const Conflict> targets) {
  const SourceFile& source = with_tree_.sources().main();
  const SyntaxTree& tree = with_tree_.analysis().tree;
  std::optional<std::vector<FixIt>> replacements = replacements_of(edit, tree, source);
  if (!replacements || replacements->empty()) return std::nullopt;
  try {
    Compilation copy(source.name(), edited_text(*replacements), request_);
    if (!copy.has_spec() || !is_better(copy.table(), targets)) return std::nullopt;
    edit.merge(expecting(copy.table().conflicts()));
    replacements = replacements_of(edit, tree, source);
    const std::string text = edited_text(replacements.value());
    std::optional<Compilation> recounted;
    Compilation& final = text == copy.sources().main().text()
                             ? copy
                             : recounted.emplace(source.name(), text, request_);
    if (final.has_spec()) check_conflict_counts(final);
    if (final.diagnostics().failed()) return std::nullopt;
    const GrammarDiff diff = diff_grammars({&original_.spec(), &copy.spec()},
                                           {&original_.table(), &copy.table()}, kStepsForEffect);
    return Outcome{std::move(replacements.value()), effect_text(diff), copy.table().conflicts()};
  } catch (const Failure&) {
    return std::nullopt;  // The edited grammar is past a limit.
  }
}

void Fixer::add_fixes(std::span<Explanation> explanations) {
  std::size_t trials_left =
      std::max(kItemsForTrials / original_.spec().grammar.item_count(), kFewestTrials);
  for (Explanation& explanation : explanations) {
    Proposals proposals =
        propose_fixes(original_.spec(), with_tree_.analysis().tree, original_.table(), explanation);
    explanation.advice = std::move(proposals.advice);
    for (GrammarEdit& edit : proposals.edits) {
      if (trials_left == 0) break;
      --trials_left;
      original_.monitor().advance(explanation.number, "conflicts");
      const std::optional<Outcome> outcome = attempt(edit, explanation.conflicts);
      if (!outcome) continue;
      explanation.fix = edit.description + outcome->effect;
      explanation.advice.clear();
      fixes_.emplace(explanation.number, std::move(edit));
      break;
    }
  }
}

Fixer::Outcome Fixer::combine(std::span<const std::size_t> numbers) {
  GrammarEdit all;
  for (const std::size_t number : numbers) {
    if (!fixes_.contains(number))
      throw Failure(sformat("there is no fix {}; 'anoa explain' lists the fixes", number));
    all.merge(fixes_.at(number));
  }
  std::optional<Outcome> outcome = attempt(std::move(all), {});
  if (!outcome)
    throw Failure("these fixes do not work together; apply one, and run 'anoa explain' again");
  return std::move(*outcome);
}

}  // namespace anoa
