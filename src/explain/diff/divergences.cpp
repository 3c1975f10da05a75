#include "explain/diff/divergences.hpp"

#include <set>

namespace anoa {
namespace {

/// What one state does on each terminal, without its default reduction.
class ActionRow {
 public:
  explicit ActionRow(const Table& table)
      : table_(table), cells_(table.grammar().terminal_count()) {}

  void load(State state) {
    const Automaton& automaton = table_.automaton();
    std::ranges::fill(cells_, Entry());
    for (const Reduction reduction : automaton.reductions(state)) {
      const Entry entry{Action::reduce(automaton.rule(reduction))};
      if (!table_.lookaheads().has(reduction)) {
        std::ranges::fill(cells_, entry);
        continue;
      }
      for (const Terminal terminal : table_.lookaheads()[reduction]) cells_[terminal] = entry;
    }
    automaton.for_each_shift(
        state, [&](Shift shift) { cells_[shift.terminal] = {Action::shift(), shift.target}; });
    for (const ContestId id : table_.contests().of_state[state])
      cells_[table_.contests().all[id].terminal].contest = &table_.contests().all[id];
  }

  /// Empty for an error.
  std::span<const Action> actions(Terminal terminal) const {
    const Entry& entry = cells_[terminal];
    if (entry.contest == nullptr) return {&entry.action, entry.action ? 1U : 0U};
    const std::span<const Action> chosen =
        chosen_actions(entry.contest->survivors, table_.parsing());
    return chosen.empty() || chosen[0].is_error() ? std::span<const Action>() : chosen;
  }
  /// Then the grammar itself has no sentence that goes on so.
  bool is_blank(Terminal terminal) const {
    return !cells_[terminal].action && cells_[terminal].contest == nullptr;
  }
  State target(Terminal terminal) const { return cells_[terminal].target; }

 private:
  struct Entry {
    Action action = {};
    State target = {};
    const Contest* contest = nullptr;
  };

  const Table& table_;
  IdVector<Terminal, Entry> cells_;
};

class ProductWalk {
 public:
  ProductWalk(const TablePair& tables, const Correspondence& same)
      : tables_(tables),
        same_(same),
        letters_(letters_of(tables, same)),
        rows_{ActionRow(*tables[0]), ActionRow(*tables[1])},
        first_partner_(tables[0]->state_count()) {}

  std::vector<Divergence> walk() && {
    reach({kStartState, kStartState});
    while (!waiting_.empty()) {
      const StatePair pair = waiting_.back();
      waiting_.pop_back();
      rows_[0].load(pair[0]);
      rows_[1].load(pair[1]);
      for (const Letter letter : letters_) compare(pair, letter);
      for (const auto [nonterminal, target] : tables_[0]->automaton().parts().gotos[pair[0]]) {
        if (const Symbol partner = same_.symbols[tables_[0]->grammar().symbol(nonterminal)])
          reach({target, tables_[1]->automaton().target(tables_[1]->grammar(), pair[1], partner)});
      }
    }
    return std::move(found_);
  }

 private:
  using StatePair = std::array<State, 2>;

  void reach(StatePair pair) {
    if (!pair[0] || !pair[1] || first_partner_[pair[0]] == pair[1]) return;
    if (!first_partner_[pair[0]]) {
      first_partner_[pair[0]] = pair[1];
    } else if (!further_pairs_.insert(pair).second) {
      return;
    }
    waiting_.push_back(pair);
  }

  bool are_alike(Action before, Action after) const {
    return before.kind == after.kind &&
           (before.is_shift() || same_.rules[before.rule] == after.rule);
  }

  void compare(StatePair pair, Letter letter) {
    if (same_.has_all_rules && (rows_[0].is_blank(letter[0]) || rows_[1].is_blank(letter[1])))
      return;
    const std::array actions{rows_[0].actions(letter[0]), rows_[1].actions(letter[1])};
    for (const std::size_t side : {0, 1}) {
      const std::span<const Action> others = actions.at(1 - side);
      for (const Action action : actions.at(side)) {
        const auto is_like = [&](Action other) {
          return side == 0 ? are_alike(action, other) : are_alike(other, action);
        };
        if (std::ranges::none_of(others, is_like)) {
          found_.push_back({side, pair.at(side), letter.at(side), action,
                            others.empty() ? Action() : others[0]});
        } else if (side == 0 && action.is_shift()) {
          reach({rows_[0].target(letter[0]), rows_[1].target(letter[1])});
        }
      }
    }
  }

  TablePair tables_;
  const Correspondence& same_;
  std::vector<Letter> letters_;
  std::array<ActionRow, 2> rows_;
  IdVector<State, State> first_partner_;
  std::set<StatePair> further_pairs_;
  std::vector<StatePair> waiting_;
  std::vector<Divergence> found_;
};

}  // namespace

std::vector<Letter> letters_of(const TablePair& tables, const Correspondence& same) {
  std::vector<Letter> letters;
  IdVector<Terminal, bool> is_shared(tables[1]->grammar().terminal_count());
  for (const Terminal token : tables[0]->grammar().terminals()) {
    const Symbol partner = same.symbols[Grammar::symbol(token)];
    letters.push_back({token, partner ? Terminal(partner.index()) : kUndefinedToken});
    is_shared[letters.back()[1]] = true;
  }
  for (const Terminal token : is_shared.ids()) {
    if (!is_shared[token]) letters.push_back({kUndefinedToken, token});
  }
  return letters;
}

std::vector<Divergence> find_divergences(const TablePair& tables, const Correspondence& same) {
  return ProductWalk(tables, same).walk();
}

}  // namespace anoa
