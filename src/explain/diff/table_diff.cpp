#include "explain/diff/table_diff.hpp"

namespace anoa {
namespace {

std::set<ConflictKind> conflict_kinds(const Table& table) {
  std::set<ConflictKind> kinds;
  for (const ContestId id : table.contests().of_state.values()) {
    const Contest& contest = table.contests().all[id];
    const std::span<const Action> actions = contest.survivors.actions();
    if (contest.unresolved()) kinds.insert({contest.terminal, {actions.begin(), actions.end()}});
  }
  return kinds;
}

/// One edit makes many cells differ. This puts the nearest of each cause first, then the second
/// nearest of each, and so on.
std::vector<Divergence> by_promise(std::vector<Divergence> divergences,
                                   const std::array<SearchContext, 2>& contexts) {
  std::ranges::stable_sort(divergences, {}, [&](const Divergence& one) {
    return std::pair(one.terminal == kErrorToken, contexts.at(one.side).distances[one.state]);
  });
  std::map<std::tuple<std::size_t, Action, Action>, std::size_t> earlier;
  std::vector<std::pair<std::size_t, std::size_t>> turns;
  turns.reserve(divergences.size());
  for (const Divergence& one : divergences) {
    turns.emplace_back(earlier[{one.side, one.action, one.others}]++, turns.size());
  }
  std::ranges::sort(turns);
  std::vector<Divergence> ordered;
  ordered.reserve(turns.size());
  for (const auto& [turn, index] : turns) ordered.push_back(divergences[index]);
  return ordered;
}

}  // namespace

std::array<std::vector<ConflictKind>, 2> unshared_conflicts(const TablePair& tables,
                                                            const Correspondence& same) {
  std::set<ConflictKind> added = conflict_kinds(*tables[1]);
  std::vector<ConflictKind> gone;
  for (const ConflictKind& kind : conflict_kinds(*tables[0])) {
    const Symbol token = same.symbols[Grammar::symbol(kind.terminal)];
    Cell cell;
    for (const Action action : kind.actions)
      cell.add({action.kind, action.rule ? same.rules[action.rule] : Rule()});
    cell.sort();
    if (!token ||
        added.erase({Terminal(token.index()), {cell.actions().begin(), cell.actions().end()}}) == 0)
      gone.push_back(kind);
  }
  return {std::move(gone), std::vector(added.begin(), added.end())};
}

TableDiff diff_tables(const TablePair& tables, const TokenPairs& same_tokens, std::size_t steps) {
  TableDiff diff{correspond(tables[0]->grammar(), tables[1]->grammar(), same_tokens)};
  diff.conflicts = unshared_conflicts(tables, diff.same);
  std::vector<Divergence> divergences = find_divergences(tables, diff.same);
  diff.is_proved_equal = divergences.empty();
  if (diff.is_proved_equal) return diff;

  const std::array contexts{SearchContext(*tables[0]), SearchContext(*tables[1])};
  std::array machines{TableMachine(*tables[0]), TableMachine(*tables[1])};
  WitnessSearch search({Contestant{contexts[0], machines[0]}, Contestant{contexts[1], machines[1]}},
                       diff.same);
  search.try_divergences(by_promise(std::move(divergences), contexts), steps - (steps / 4));
  const bool is_complete = search.try_all(steps / 4);
  diff.specimens = std::move(search).finish();
  diff.is_proved_equal = is_complete && diff.specimens.empty();
  return diff;
}

}  // namespace anoa
