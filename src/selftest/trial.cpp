#include "selftest/trial.hpp"

#include "base/text.hpp"
#include "grammar/usefulness.hpp"
#include "run/sentences.hpp"
#include "selftest/comparisons.hpp"
#include "selftest/random_grammar.hpp"
#include "verify/proof.hpp"

namespace anoa {
namespace {

constexpr std::size_t kMostCanonicalStates = 3000;

class Examiner {
 public:
  Examiner(const Grammar& grammar, const Trial& trial, Oracle& oracle, Tally& tally)
      : grammar_(grammar),
        options_(trial.options),
        oracle_(oracle),
        tally_(tally),
        random_(~trial.seed) {}

  /// Throws a `Defect`.
  void examine() {
    const Table lalr = build(Method::lalr);
    const std::string difference = compare_with_merged(lalr, oracle_);
    require(difference.empty(), "LALR is canonical LR(1) merged", difference);
    if (!lalr.conflicts().none() && !has_conflict(oracle_)) ++tally_.lalr_conflict_only;

    const Table ielr = build(Method::ielr);
    check_ielr(ielr);
    const bool is_split = has_split_states(ielr);
    if (options_.keep_unreachable_states) {
      require(lalr.state_count() <= ielr.state_count(), "state counts");
    }
    if (is_split) ++tally_.split;
    // A table without split states has been through all these checks as IELR.
    if (is_split || lalr.state_count() != ielr.state_count()) check_inexact(lalr, is_split);

    switch (random_.below(16)) {
      case 0: check_verdict(build(Method::lr0)); break;
      case 1: check_verdict(build(Method::slr)); break;
      case 2: check_canonical(); break;
      default: break;
    }
  }

  Method method() const { return options_.method; }

 private:
  void require(bool holds, std::string_view check, std::string details = {}) const {
    if (!holds) throw Defect{check, options_.method, std::move(details)};
  }

  /// Unreachable states that are kept, and GLR's stricter merging, may need splits of their own.
  bool is_minimal() const {
    return !options_.keep_unreachable_states && options_.parsing == Parsing::deterministic;
  }

  Table build(Method method) {
    options_.method = method;
    return build_table(grammar_, options_);
  }

  void check_inexact(const Table& lalr, bool ielr_is_split) {
    const std::size_t merged_count = build(Method::ielr).state_count();
    options_.merge_states = false;
    const Table unmerged = build(Method::ielr);
    options_.merge_states = true;
    require(check_verdict(unmerged) == 0, "IELR equals canonical LR(1) before merging");
    require(unmerged.state_count() <= oracle_.state_count(), "state counts");
    if (merged_count < unmerged.state_count()) ++tally_.over_split;
    options_.method = Method::lalr;
    const bool differs = check_verdict(lalr) > 0;
    require(differs || !ielr_is_split || !is_minimal(), "IELR splits only if LALR differs");
    if (differs) ++tally_.lalr_differs;
  }

  /// Varies the thresholds, so that small tables exercise every packed layout.
  PackedTable pack_somehow(const Table& table) {
    const std::size_t layout = random_.below(3);
    return pack(table, {.cells_in_grid = layout == 0 ? 4096U : 0U,
                        .entries_for_patterns = layout == 1 ? 0 : SIZE_MAX});
  }

  void check_ielr(const Table& table) {
    const PackedTable packed = pack_somehow(table);
    PackedMachine machine(grammar_, packed);
    Proof proof(grammar_, packed, options_.parsing);
    const std::size_t differences = compare_verdict(proof.verdict(), machine);
    if (!proof.verdict().loops.empty()) ++tally_.can_loop;
    // Sentences come first, since an input is the best thing to show of a defect.
    check_sentences(machine, proof.verdict(), differences == 0 ? 2 : 200);
    require(differences == 0, "IELR equals canonical LR(1)");
    require(table.state_count() <= oracle_.state_count(), "state counts");
    if (!options_.keep_unreachable_states) {
      require(proof.reached_states() == table.state_count(), "every state is reachable");
    }
    if (is_minimal()) require(!proof.find_mergeable_states(), "no two IELR states can merge");
  }

  void check_canonical() {
    const Table table = build(Method::canonical);
    require(check_verdict(table) == 0, "the canonical table equals the oracle's");
    if (options_.keep_unreachable_states) {
      require(table.state_count() == oracle_.state_count(), "state counts");
    }
  }

  /// Returns the number of cells that differ.
  std::size_t check_verdict(const Table& table) {
    const PackedTable packed = pack_somehow(table);
    PackedMachine machine(grammar_, packed);
    Proof proof(grammar_, packed, options_.parsing);
    if (random_.below(16) == 0) proof.find_witnesses();
    return compare_verdict(proof.verdict(), machine);
  }

  std::size_t compare_verdict(const Verdict& verdict, Machine& machine) {
    require(verdict.faults.empty(), "the automaton is well formed", join(verdict.faults, "\n"));
    std::vector<std::pair<StateCode, Terminal>> cells;
    cells.reserve(verdict.differences.size());
    for (const Difference& difference : verdict.differences) {
      cells.emplace_back(difference.code, difference.terminal);
    }
    std::ranges::sort(cells);
    require(cells == differing_cells(machine, oracle_), "verify agrees with a direct comparison");
    return cells.size();
  }

  void check_sentences(Machine& machine, const Verdict& verdict, std::size_t count) {
    const Yields yields(grammar_);
    for (std::size_t i = 0; i < count; ++i) {
      Sentence input = random_sentence(grammar_, yields, random_.below(8), random_);
      if (i % 2 == 1) damage(grammar_, input, random_);
      const std::vector<Run> ours = all_runs(machine, input);
      const std::vector<Run> theirs = all_runs(oracle_, input);
      if (!runs_agree(ours, theirs)) {
        require(
            false, "IELR takes the oracle's steps",
            sformat("Input: {}\n\nThe table:\n{}\nCanonical LR(1):\n{}", describe(grammar_, input),
                    describe(grammar_, ours[0], input), describe(grammar_, theirs[0], input)));
      }
      const bool never_ends =
          options_.parsing == Parsing::deterministic && ours[0].ending == Ending::endless;
      if (never_ends && verdict.loops.empty() && reduces_on_and_on(machine, input)) {
        require(false, "verify finds every loop", "Input: " + describe(grammar_, input));
      }
    }
  }

  /// A run can be long without being endless, where empty phrases nest.
  static bool reduces_on_and_on(Machine& machine, const Sentence& input) {
    return all_runs(machine, input, 1'000'000)[0].ending == Ending::endless;
  }

  const Grammar& grammar_;
  TableOptions options_;
  Oracle& oracle_;
  Tally& tally_;
  Random random_;
};

}  // namespace

Trial make_trial(std::uint64_t seed) {
  Random random(seed);
  return {seed,
          random_grammar(random),
          {.parsing = random.percent(15) ? Parsing::generalized : Parsing::deterministic,
           .default_reductions = random.percent(60)
                                     ? DefaultReductions::most
                                     : static_cast<DefaultReductions>(random.between(1, 2)),
           .keep_unreachable_states = random.percent(30),
           .budget = {.state_limit = 4 * kMostCanonicalStates}}};
}

Tally& Tally::operator+=(const Tally& other) {
  for (const auto count :
       {&Tally::compared, &Tally::skipped, &Tally::with_useless_rules, &Tally::split,
        &Tally::lalr_conflict_only, &Tally::lalr_differs, &Tally::over_split, &Tally::can_loop}) {
    this->*count += other.*count;
  }
  return *this;
}

std::optional<Defect> run_trial(const Trial& trial, Tally& tally) {
  Grammar grammar(trial.grammar);
  const Usefulness usefulness = find_usefulness(grammar);
  if (usefulness.useful != naively_useful_rules(trial.grammar)) {
    return Defect{"the useful rules are found", Method::ielr};
  }
  const bool has_useless = std::ranges::find(usefulness.useful, false) != usefulness.useful.end();
  if (usefulness.useful[Rule(0)] && has_useless) grammar = without_useless(grammar, usefulness);
  Oracle oracle(grammar, trial.options.parsing);
  if (!usefulness.useful[Rule(0)] || !oracle.expand_all(kMostCanonicalStates)) {
    ++tally.skipped;
    return std::nullopt;
  }
  ++tally.compared;
  if (has_useless) ++tally.with_useless_rules;
  Examiner examiner(grammar, trial, oracle, tally);
  try {
    examiner.examine();
  } catch (const Defect& defect) {
    return defect;
  } catch (const std::exception& error) {
    return Defect{"nothing throws", examiner.method(), error.what()};
  }
  return std::nullopt;
}

std::string weakness_of(const Tally& tally) {
  constexpr std::uint64_t kEnoughToJudge = 2000;
  constexpr std::uint64_t kLeastPerThousand = 20;  // About 37 is usual.
  if (tally.compared + tally.skipped < kEnoughToJudge) return {};
  if (tally.skipped >= tally.compared) return "half of the grammars were skipped";
  if (1000 * tally.lalr_conflict_only < kLeastPerThousand * tally.compared) {
    return "too few grammars have a conflict that only LALR has";
  }
  return {};
}

}  // namespace anoa
