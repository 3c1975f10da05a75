#include "explain/ambiguity.hpp"

#include "base/agenda.hpp"

namespace anoa {
namespace {

// Costs. Short strings come first, and of those the ones with few rules.
constexpr std::uint32_t kLeafCost = 3;
constexpr std::uint32_t kRuleCost = 1;
/// Moves that seldom help are made only when a node is taken up again, this much later.
constexpr std::uint32_t kDelay = 2 * kLeafCost;

/// One derivation starts at most this many symbols before the other.
constexpr std::uint32_t kWidestGap = 32;

/// What a derivation has still to match, as a list. Equal lists have one id, and none is empty.
using Debt = Id<struct DebtTag>;

/// The rest of an item, or else what it takes to grow `corner` into `whole`.
struct Owed {
  Item item;
  Symbol whole;
  Symbol corner;
  Debt tail;
  std::uint32_t weight = 0;  // The fewest leaves that pay the whole list.
  bool operator==(const Owed&) const = default;
};

struct Side {
  Debt debt;
  Nonterminal root;
  std::uint32_t depth = 0;  // Where `root` starts, as an index into `Pair::stack`.
};

/// Two partial derivations, less all that cannot bear on how they go on.
struct Pair {
  std::array<Side, 2> sides;
  bool awaits_terminal = true;
  /// Downwards from where the shorter derivation starts to where the longer one does.
  std::vector<StateSet> stack;
};

}  // namespace

class AmbiguityFinder::Search {
 public:
  Search(AmbiguityFinder& finder, Terminal terminal)
      : finder_(finder),
        survey_(finder.survey_),
        grammar_(survey_.grammar),
        corners_(finder.survey_.corners),
        sets_(finder.sets_),
        terminal_(terminal),
        allowed_(grammar_.terminal_count()) {}

  AmbiguityOutcome run(const Conflict& conflict, std::size_t most_steps) {
    start(conflict);
    while (!agenda_.empty() && steps_ < most_steps) {
      priority_ = agenda_.least_cost();
      std::tie(node_, is_late_) = agenda_.pop();
      load();
      if (!is_one_phrase()) {
        expand();
      } else if (std::optional<Ambiguity> found = conclude()) {
        return {std::move(found), steps_};
      }
    }
    return {std::nullopt, steps_, agenda_.empty()};
  }

 private:
  using Node = Id<struct PairTag>;
  using Kind = Growth::Kind;
  struct Origin {
    Node parent;
    Growth growth;
    std::uint32_t cost;
  };

  void start(const Conflict& conflict) {
    second_ = grammar_.last_item(conflict.actions[1].rule);
    pair_.stack = {sets_.only(conflict.state)};
    enter(pair_, 1, second_, second_);
    const auto begin_with = [&](Item item) {
      next_ = pair_;
      if (enter(next_, 0, item, item)) offer({Kind::start, 0, item}, 0);
    };
    if (conflict.actions[0].is_reduce()) {
      return begin_with(grammar_.last_item(conflict.actions[0].rule));
    }
    const State target = survey_.automaton.shift_target(conflict.state, terminal_);
    for (const Item item : survey_.automaton.kernel(target)) begin_with(item - 1);
  }

  Owed head(Debt debt) const { return debts_[debt][0]; }
  std::uint32_t weight(Debt debt) const { return debt ? head(debt).weight : 0; }
  Debt owe(Owed owed) {
    owed.weight += weight(owed.tail);
    return debts_.intern({&owed, 1}).first;
  }
  Debt owe_rest(Item item, Debt tail) {
    return grammar_.next(item) ? owe({item, {}, {}, tail, corners_.weight(item)}) : tail;
  }
  Debt owe_growth(Symbol whole, const Corners::Corner& corner, Debt tail) {
    return grammar_.is_terminal(whole) ? tail
                                       : owe({{}, whole, corner.symbol, tail, corner.distance});
  }

  /// Makes the rule of `left` a side's root. What is before the dot of `left` must be on the stack,
  /// and what is after the dot of `right` is owed.
  bool enter(Pair& pair, int which, Item left, Item right) {
    Side& side = pair.sides[which];
    const Rule rule = grammar_.rule(left);
    for (std::size_t at = grammar_.dot(left); at-- > 0;) {
      StateSet& set = pair.stack[side.depth];
      set = sets_.entered_by(set, grammar_.rhs(rule)[at]);
      if (!set) return false;
      if (++side.depth == pair.stack.size()) pair.stack.push_back(sets_.predecessors(set));
    }
    side.root = grammar_.lhs(rule);
    side.debt = owe_rest(right, Debt());
    pair.stack[side.depth] = sets_.expecting(pair.stack[side.depth], side.root);
    return bool{pair.stack[side.depth]};
  }

  /// Puts `next_` on the agenda, unless it is known.
  void offer(Growth growth, std::uint32_t cost) {
    ++steps_;
    const auto [one, other] = next_.sides;
    const std::uint32_t top = std::min(one.depth, other.depth);
    const std::uint32_t gap = next_.stack.size() - 1 - top;
    if (gap > kWidestGap) return;
    key_.assign({one.debt.index(), one.root.index(), one.depth - top, other.debt.index(),
                 other.root.index(), other.depth - top, next_.awaits_terminal ? 1U : 0U});
    for (const StateSet set : std::span(next_.stack).subspan(top)) key_.push_back(set.index());
    const auto [node, is_new] = pairs_.intern(key_);
    if (!is_new) return;
    cost +=
        (node_ ? origins_[node_].cost : 0) + kLeafCost * (next_.stack.size() - pair_.stack.size());
    origins_.push_back({node_, growth, cost});
    agenda_.push(cost + kLeafCost * (weight(one.debt) + weight(other.debt)) + gap, {node, false});
  }

  void load() {
    const std::span<const std::uint32_t> key = pairs_[node_];
    pair_.sides = {Side{Debt(key[0]), Nonterminal(key[1]), key[2]},
                   Side{Debt(key[3]), Nonterminal(key[4]), key[5]}};
    pair_.awaits_terminal = key[6] != 0;
    pair_.stack.clear();
    for (const std::uint32_t set : key.subspan(7)) pair_.stack.emplace_back(set);
  }

  void come_back_later() {
    if (!is_late_) agenda_.push(priority_ + kDelay, {node_, true});
  }

  bool is_one_phrase() const {
    const auto& [one, other] = pair_.sides;
    return !one.debt && !other.debt && one.root == other.root && one.depth == other.depth;
  }

  void expand() {
    const auto& sides = pair_.sides;
    for (const int which : {0, 1}) {
      if (sides[which].debt && !head(sides[which].debt).item) return grow_corner(which);
    }
    if (!sides[0].debt && !sides[1].debt) {
      if (sides[0].depth <= sides[1].depth) ascend(0);
      if (sides[1].depth <= sides[0].depth) ascend(1);
      return;
    }
    for (const int which : {0, 1}) {
      if (is_late_) break;
      sides[which].debt ? vanish(which) : ascend(which);
    }
    if (sides[0].debt && sides[1].debt) match();
  }

  /// Finds the terminals that can come next, as far as one side knows.
  void look_ahead(int which) {
    allowed_->clear();
    is_bounded_ = pair_.awaits_terminal;
    if (is_bounded_) return allowed_->insert(terminal_);
    for (Debt debt = pair_.sides[which].debt; debt && !is_bounded_; debt = head(debt).tail) {
      const Item item = head(debt).item;
      if (!item) return;
      corners_.add_first(item, *allowed_);
      is_bounded_ = !grammar_.nullable_rest(item);
    }
  }
  bool can_go_on(Item item) const {
    return !is_bounded_ || grammar_.nullable_rest(item) || corners_.can_begin(item, *allowed_);
  }

  void ascend(int which) {
    look_ahead(1 - which);
    const Side side = pair_.sides[which];
    for (const Item item : sets_.users(pair_.stack[side.depth], side.root)) {
      if (!can_go_on(item)) continue;
      next_ = pair_;
      if (enter(next_, which, item - 1, item))
        offer(step(Kind::ascend, which, item - 1), kRuleCost);
    }
  }

  void vanish(int which) {
    const Owed owed = head(pair_.sides[which].debt);
    if (!grammar_.nullable(grammar_.next(owed.item))) return;
    next_ = pair_;
    next_.sides[which].debt = owe_rest(owed.item + 1, owed.tail);
    offer(step(Kind::vanish, which), kRuleCost);
  }

  void grow_corner(int which) {
    const Owed owed = head(pair_.sides[which].debt);
    next_ = pair_;
    Debt& debt = next_.sides[which].debt;
    if (owed.corner == owed.whole && !is_late_) {
      debt = owed.tail;
      offer(step(Kind::arrive, which), 0);
      return come_back_later();
    }
    look_ahead(1 - which);
    for (const Item item : corners_.begun_by(owed.corner)) {
      if (!can_go_on(item + 1)) continue;
      const Symbol lhs = grammar_.symbol(grammar_.lhs(grammar_.rule(item)));
      if (const Corners::Corner* above = corners_.find(owed.whole, lhs)) {
        debt = owe_rest(item + 1, owe_growth(owed.whole, *above, owed.tail));
        offer(step(Kind::climb, which, item), kRuleCost);
      }
    }
  }

  void match() {
    const std::array owed{head(pair_.sides[0].debt), head(pair_.sides[1].debt)};
    const std::array wholes{grammar_.next(owed[0].item), grammar_.next(owed[1].item)};
    next_ = pair_;
    next_.awaits_terminal = false;
    bool put_off = false;
    for (const auto [corner, is_fork] : finder_.shared_corners(wholes[0], wholes[1])) {
      if (pair_.awaits_terminal && !corners_.can_begin(corner, terminal_)) continue;
      put_off = put_off || !is_fork;
      if (is_fork == is_late_) continue;
      for (const int which : {0, 1}) {
        next_.sides[which].debt = owe_growth(wholes[which], *corners_.find(wholes[which], corner),
                                             owe_rest(owed[which].item + 1, owed[which].tail));
      }
      offer({Kind::match, 0, Item(), corner}, kLeafCost + (is_fork ? 0 : kDelay));
    }
    if (put_off) come_back_later();
  }

  static Growth step(Kind kind, int which, Item item = {}) {
    return {kind, static_cast<std::uint8_t>(which), item};
  }

  /// Nothing if the terminal is still to come and cannot follow the phrase.
  std::optional<Ambiguity> conclude() {
    const std::span<const State> states = sets_[pair_.stack[0]];
    Ambiguity found;
    if (pair_.awaits_terminal) {
      found.follower = terminal_;
      found.path = path_for_phrase(survey_, states, pair_.sides[0].root, terminal_);
      steps_ += survey_.table.state_count();
      if (found.path.empty()) return std::nullopt;
    } else {
      const auto distance = [&](State state) { return survey_.distances[state]; };
      found.path = cheapest_path(survey_, std::ranges::min(states, {}, distance));
    }
    for (Node node = node_; node; node = origins_[node].parent) {
      found.growths.push_back(origins_[node].growth);
    }
    found.growths.push_back(step(Kind::start, 1, second_));
    std::ranges::reverse(found.growths);
    return found;
  }

  AmbiguityFinder& finder_;
  const Survey& survey_;
  const Grammar& grammar_;
  Corners& corners_;
  StateSets& sets_;
  Terminal terminal_;
  Item second_;

  Interner<Debt, Owed> debts_;
  Interner<Node, std::uint32_t> pairs_;
  IdVector<Node, Origin> origins_;
  Agenda<std::pair<Node, bool>> agenda_;
  std::size_t steps_ = 0;

  // The node being expanded.
  Node node_;
  std::uint64_t priority_ = 0;
  bool is_late_ = false;
  Pair pair_;
  Pair next_;
  std::vector<std::uint32_t> key_;
  TerminalSet allowed_;
  bool is_bounded_ = false;
};

AmbiguityOutcome AmbiguityFinder::search(const Conflict& conflict, std::size_t most_steps) {
  return Search(*this, conflict.terminal).run(conflict, most_steps);
}

std::span<const AmbiguityFinder::SharedCorner> AmbiguityFinder::shared_corners(Symbol first,
                                                                               Symbol second) {
  const auto [entry, is_new] = shared_corners_.try_emplace(std::minmax(first, second));
  if (!is_new) return entry->second;
  const Grammar& grammar = survey_.grammar;
  Corners& corners = survey_.corners;
  if (corners.of(first).size() > corners.of(second).size()) std::swap(first, second);
  for (const Corners::Corner& corner : corners.of(first)) {
    if (corners.find(second, corner.symbol) == nullptr) continue;
    bool is_fork = corner.symbol == first || corner.symbol == second;
    // If both go on by one chain rule, its left side does as well.
    std::size_t shared_parents = 0;
    bool has_more = false;
    for (const Item item : corners.begun_by(corner.symbol)) {
      const Symbol lhs = grammar.symbol(grammar.lhs(grammar.rule(item)));
      const bool in_first = corners.find(first, lhs) != nullptr;
      const bool in_second = corners.find(second, lhs) != nullptr;
      is_fork = is_fork || in_first != in_second;
      if (!in_first || !in_second) continue;
      has_more = has_more || ++shared_parents > 1 || grammar.next(item + 1);
    }
    if (is_fork || has_more) entry->second.push_back({corner.symbol, is_fork});
  }
  return entry->second;
}

}  // namespace anoa
