#include "lr/build.hpp"

#include <array>

#include "lr/canonical.hpp"
#include "lr/goyacc_policy.hpp"
#include "lr/lr0.hpp"
#include "lr/merge.hpp"
#include "lr/split.hpp"

namespace anoa {
namespace {

class TableBuilder {
 public:
  TableBuilder(const Grammar& grammar, const TableOptions& options)
      : grammar_(grammar),
        options_(options),
        demand_(options.default_reductions == DefaultReductions::accepting
                    ? Demand::all_states
                    : Demand::inconsistent_states) {}

  Table build(bool keeps_unreachable) const {
    phase("LR(0) automaton");
    Analysis analysis = analyse(build_lr0(grammar_, options_.budget));
    phase("table");
    if (options_.conventions == Conventions::goyacc) {
      settle_as_goyacc(grammar_, analysis.automaton, analysis.contests);
    }
    if (!keeps_unreachable) analysis = without_unreachable(std::move(analysis));
    return {grammar_, std::move(analysis), options_.parsing, options_.default_reductions,
            options_.conventions};
  }

 private:
  void phase(std::string_view name) const { options_.budget.monitor->begin_phase(name); }

  Analysis analyse(Automaton lr0) const {
    phase("lookaheads");
    if (options_.method == Method::lr0 || options_.method == Method::slr) {
      const auto source = options_.method == Method::lr0 ? lr0_lookaheads : slr_lookaheads;
      Lookaheads lookaheads = source(grammar_, lr0, demand_);
      return with_contests(std::move(lr0), std::move(lookaheads));
    }
    const ReadSets reads(grammar_, lr0);
    if (options_.method == Method::canonical) {
      phase("canonical states");
      GotoFollows follows(grammar_, lr0, reads);
      return analyse_copies(lr0, canonical_states(grammar_, lr0, follows, options_.budget), reads);
    }
    if (options_.method == Method::lalr) return with_lalr_lookaheads(std::move(lr0), reads);
    return split(with_lalr_lookaheads(std::move(lr0), reads, Certainty::wanted), reads);
  }

  /// Phases 1 to 4 of IELR(1). Phase 0 is LALR, and phase 5 is `find_contests`.
  Analysis split(Analysis lalr, const ReadSets& reads) const {
    phase("IELR annotations");
    GotoFollows follows(grammar_, lalr.automaton, reads);
    const LalrAnalysis facts{grammar_,      lalr.automaton, lalr.lookaheads,
                             lalr.contests, follows,        options_.parsing};
    const Annotations annotations(facts);
    if (annotations.empty()) return lalr;
    phase("IELR splitting");
    const StateCopies copies = split_states(facts, annotations, options_.budget);
    if (copies.originals.size() == lalr.automaton.state_count()) return lalr;
    Analysis ielr = analyse_copies(lalr.automaton, copies, reads);
    if (!options_.merge_states) return ielr;
    phase("IELR merging");
    return merge_states(grammar_, ielr, reads, demand_, options_).value_or(std::move(ielr));
  }

  Analysis analyse_copies(const Automaton& lr0, const StateCopies& copies,
                          const ReadSets& reads) const {
    phase("lookaheads after splitting");
    return with_lalr_lookaheads(with_copies(grammar_, lr0, copies), reads);
  }

  Analysis with_lalr_lookaheads(Automaton automaton, const ReadSets& reads,
                                Certainty certainty = Certainty::unwanted) const {
    Lookaheads lookaheads = lalr_lookaheads(grammar_, automaton, reads, demand_, certainty);
    return with_contests(std::move(automaton), std::move(lookaheads));
  }

  Analysis with_contests(Automaton automaton, Lookaheads lookaheads) const {
    Contests contests = find_contests(grammar_, automaton, lookaheads);
    return {std::move(automaton), std::move(lookaheads), std::move(contests)};
  }

  static Analysis without_unreachable(Analysis old) {
    if (old.contests.all.empty()) return old;
    const IdVector<State, bool> reachable = reachable_states(old.automaton, old.contests);
    if (std::ranges::find(reachable, false) == reachable.end()) return old;

    IdVector<State, State> renamed(old.automaton.state_count());
    Lookaheads lookaheads{std::move(old.lookaheads.sets)};
    Contests contests{std::move(old.contests.all)};
    for (const State state : old.automaton.states()) {
      if (!reachable[state]) continue;
      renamed[state] = contests.of_state.add_row(old.contests.of_state[state]);
      for (const Reduction reduction : old.automaton.reductions(state)) {
        lookaheads.of_reductions.push_back(old.lookaheads.of_reductions[reduction]);
      }
    }
    return {renumbered(old.automaton, renamed), std::move(lookaheads), std::move(contests)};
  }

  const Grammar& grammar_;
  const TableOptions& options_;
  Demand demand_;
};

}  // namespace

std::string_view keyword_of(Method method) {
  constexpr std::array kKeywords{"lr0", "slr", "lalr", "ielr", "canonical-lr"};
  return kKeywords.at(static_cast<std::size_t>(method));
}

std::string_view title_of(Method method) {
  constexpr std::array kTitles{"LR(0)", "SLR(1)", "LALR(1)", "IELR(1)", "canonical LR(1)"};
  return kTitles.at(static_cast<std::size_t>(method));
}

Table build_table(const Grammar& grammar, const TableOptions& options) {
  return TableBuilder(grammar, options).build(options.keep_unreachable_states);
}

Table build_uncut_table(const Grammar& grammar, const TableOptions& options) {
  return TableBuilder(grammar, options).build(true);
}

bool has_split_states(const Table& table) {
  IdVector<Core, bool> seen(table.automaton().parts().kernels.size());
  for (const State state : table.states()) {
    if (seen[table.automaton().core(state)]) return true;
    seen[table.automaton().core(state)] = true;
  }
  return false;
}

}  // namespace anoa
