#include "explain/ambiguity.hpp"

#include <bit>

#include "base/agenda.hpp"

namespace anoa {
namespace {

// The costs make the search prefer short strings, and among those the ones with few rules.
constexpr std::uint32_t kLeafCost = 3;
constexpr std::uint32_t kRuleCost = 1;
/// Steps that seldom help are put off: the node goes back on the agenda with this extra cost, and
/// takes them on its second visit.
constexpr std::uint32_t kDelay = 2 * kLeafCost;

/// One derivation starts at most this many symbols before the other.
constexpr std::uint32_t kWidestGap = 32;

/// The goals that a derivation must still meet to the right, as a linked list. Equal lists have
/// the same id, and no id stands for the empty list.
using GoalList = Id<struct GoalListTag>;

/// A goal of left-corner parsing. With an `item`, it is to derive the symbols after the dot.
/// Without one, it is to extend the left corner `corner` to a phrase of `whole`.
struct Goal {
  Item item;
  Symbol whole;
  Symbol corner;
  GoalList tail;
  std::uint32_t weight = 0;  // The fewest leaves that meet this goal and those of `tail`.
  bool operator==(const Goal&) const = default;
};

/// One of the two partial derivations.
struct Side {
  GoalList goals;
  Nonterminal root;
  std::uint32_t depth = 0;  // Where `root` starts, as an index into `Configuration::stack`.
};

/// A node of the search. Of the two partial derivations it keeps only what decides how they can be
/// extended: their roots, their goals and the states in which they start.
struct Configuration {
  std::array<Side, 2> sides;
  bool awaits_terminal = true;  // The conflict's terminal has not been matched yet.
  /// The parser's possible states, from the start of the shorter derivation down to the start of
  /// the longer one.
  std::vector<StateSet> stack;
};

/// A configuration is interned as an array of words: this header, and then its stack.
struct KeyHeader {
  std::array<Side, 2> sides;
  std::uint32_t awaits_terminal;  // Not a bool, which would leave padding in the key.
};
using KeyHeaderWords = std::array<std::uint32_t, sizeof(KeyHeader) / sizeof(std::uint32_t)>;

}  // namespace

class AmbiguityFinder::Search {
 public:
  Search(AmbiguityFinder& finder, Terminal terminal)
      : finder_(finder),
        context_(finder.context_),
        grammar_(context_.grammar),
        corners_(finder.context_.corners),
        sets_(finder.sets_),
        terminal_(terminal),
        allowed_(grammar_.terminal_count()) {}

  AmbiguityOutcome run(const Conflict& conflict, std::size_t most_steps) {
    start(conflict);
    while (!agenda_.empty() && steps_ < most_steps) {
      priority_ = agenda_.least_cost();
      std::tie(node_, is_second_visit_) = agenda_.pop();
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
  using Node = Id<struct ConfigurationTag>;
  using Kind = DerivationStep::Kind;
  struct Origin {
    Node parent;
    DerivationStep step;
    std::uint32_t cost;
  };

  void start(const Conflict& conflict) {
    second_ = grammar_.last_item(conflict.actions[1].rule);
    current_.stack = {sets_.only(conflict.state)};
    enter(current_, 1, second_, second_);
    const auto begin_with = [&](Item item) {
      next_ = current_;
      if (enter(next_, 0, item, item)) offer({Kind::start, 0, item}, 0);
    };
    if (conflict.actions[0].is_reduce()) {
      return begin_with(grammar_.last_item(conflict.actions[0].rule));
    }
    const State target = context_.automaton.shift_target(conflict.state, terminal_);
    for (const Item item : context_.automaton.kernel(target)) begin_with(item - 1);
  }

  Goal head(GoalList goals) const { return goal_lists_[goals][0]; }
  std::uint32_t weight(GoalList goals) const { return goals ? head(goals).weight : 0; }
  GoalList push_goal(Goal goal) {
    goal.weight += weight(goal.tail);
    return goal_lists_.intern({&goal, 1}).first;
  }
  GoalList push_rest(Item item, GoalList tail) {
    return grammar_.next(item) ? push_goal({item, {}, {}, tail, corners_.weight(item)}) : tail;
  }
  GoalList push_corner(Symbol whole, const Corners::Corner& corner, GoalList tail) {
    return grammar_.is_terminal(whole)
               ? tail
               : push_goal({{}, whole, corner.symbol, tail, corner.distance});
  }

  /// Makes the rule of `left` the root of one side. The symbols before the dot of `left` must be on
  /// the stack, or the result is false. Those after the dot of `right` become the side's goals.
  bool enter(Configuration& configuration, int which, Item left, Item right) {
    Side& side = configuration.sides[which];
    const Rule rule = grammar_.rule(left);
    for (std::size_t at = grammar_.dot(left); at-- > 0;) {
      StateSet& set = configuration.stack[side.depth];
      set = sets_.entered_by(set, grammar_.rhs(rule)[at]);
      if (!set) return false;
      if (++side.depth == configuration.stack.size())
        configuration.stack.push_back(sets_.predecessors(set));
    }
    side.root = grammar_.lhs(rule);
    side.goals = push_rest(right, GoalList());
    configuration.stack[side.depth] = sets_.expecting(configuration.stack[side.depth], side.root);
    return bool{configuration.stack[side.depth]};
  }

  /// Puts `next_` on the agenda, unless the search has reached that configuration before.
  void offer(DerivationStep step, std::uint32_t cost) {
    ++steps_;
    const auto [one, other] = next_.sides;
    const std::uint32_t top = std::min(one.depth, other.depth);
    const std::uint32_t gap = next_.stack.size() - 1 - top;
    if (gap > kWidestGap) return;
    // The stack above both roots no longer matters, so the key leaves it out.
    const auto header = std::bit_cast<KeyHeaderWords>(
        KeyHeader{.sides = {Side{one.goals, one.root, one.depth - top},
                            Side{other.goals, other.root, other.depth - top}},
                  .awaits_terminal = next_.awaits_terminal ? 1U : 0U});
    key_.assign(header.begin(), header.end());
    for (const StateSet set : std::span(next_.stack).subspan(top)) key_.push_back(set.index());
    const auto [node, is_new] = configurations_.intern(key_);
    if (!is_new) return;
    cost += (node_ ? origins_[node_].cost : 0) +
            kLeafCost * (next_.stack.size() - current_.stack.size());
    origins_.push_back({node_, step, cost});
    agenda_.push(cost + kLeafCost * (weight(one.goals) + weight(other.goals)) + gap, {node, false});
  }

  void load() {
    const std::span<const std::uint32_t> key = configurations_[node_];
    KeyHeaderWords words{};
    std::ranges::copy(key.first(words.size()), words.begin());
    const auto header = std::bit_cast<KeyHeader>(words);
    current_.sides = header.sides;
    current_.awaits_terminal = header.awaits_terminal != 0;
    current_.stack.clear();
    for (const std::uint32_t set : key.subspan(words.size())) current_.stack.emplace_back(set);
  }

  void queue_second_visit() {
    if (!is_second_visit_) agenda_.push(priority_ + kDelay, {node_, true});
  }

  bool is_one_phrase() const {
    const auto& [one, other] = current_.sides;
    return !one.goals && !other.goals && one.root == other.root && one.depth == other.depth;
  }

  void expand() {
    const auto& sides = current_.sides;
    for (const int which : {0, 1}) {
      if (sides[which].goals && !head(sides[which].goals).item) return extend_corner(which);
    }
    if (!sides[0].goals && !sides[1].goals) {
      if (sides[0].depth <= sides[1].depth) ascend(0);
      if (sides[1].depth <= sides[0].depth) ascend(1);
      return;
    }
    for (const int which : {0, 1}) {
      if (is_second_visit_) break;
      sides[which].goals ? derive_empty(which) : ascend(which);
    }
    if (sides[0].goals && sides[1].goals) match();
  }

  /// Sets `allowed_` to the terminals with which one side can go on. `is_bounded_` is false if its
  /// goals do not limit them.
  void look_ahead(int which) {
    allowed_->clear();
    is_bounded_ = current_.awaits_terminal;
    if (is_bounded_) return allowed_->insert(terminal_);
    for (GoalList goals = current_.sides[which].goals; goals && !is_bounded_;
         goals = head(goals).tail) {
      const Item item = head(goals).item;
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
    const Side side = current_.sides[which];
    for (const Item item : sets_.users(current_.stack[side.depth], side.root)) {
      if (!can_go_on(item)) continue;
      next_ = current_;
      if (enter(next_, which, item - 1, item))
        offer(make_step(Kind::ascend, which, item - 1), kRuleCost);
    }
  }

  void derive_empty(int which) {
    const Goal goal = head(current_.sides[which].goals);
    if (!grammar_.nullable(grammar_.next(goal.item))) return;
    next_ = current_;
    next_.sides[which].goals = push_rest(goal.item + 1, goal.tail);
    offer(make_step(Kind::derive_empty, which), kRuleCost);
  }

  void extend_corner(int which) {
    const Goal goal = head(current_.sides[which].goals);
    next_ = current_;
    GoalList& goals = next_.sides[which].goals;
    if (goal.corner == goal.whole && !is_second_visit_) {
      goals = goal.tail;
      offer(make_step(Kind::complete, which), 0);
      return queue_second_visit();
    }
    look_ahead(1 - which);
    for (const Item item : corners_.begun_by(goal.corner)) {
      if (!can_go_on(item + 1)) continue;
      const Symbol lhs = grammar_.symbol(grammar_.lhs(grammar_.rule(item)));
      if (const Corners::Corner* above = corners_.find(goal.whole, lhs)) {
        goals = push_rest(item + 1, push_corner(goal.whole, *above, goal.tail));
        offer(make_step(Kind::project, which, item), kRuleCost);
      }
    }
  }

  void match() {
    const std::array heads{head(current_.sides[0].goals), head(current_.sides[1].goals)};
    const std::array wholes{grammar_.next(heads[0].item), grammar_.next(heads[1].item)};
    next_ = current_;
    next_.awaits_terminal = false;
    bool put_off = false;
    for (const auto [corner, is_fork] : finder_.shared_corners(wholes[0], wholes[1])) {
      if (current_.awaits_terminal && !corners_.can_begin(corner, terminal_)) continue;
      put_off = put_off || !is_fork;
      if (is_fork == is_second_visit_) continue;
      for (const int which : {0, 1}) {
        next_.sides[which].goals = push_corner(wholes[which], *corners_.find(wholes[which], corner),
                                               push_rest(heads[which].item + 1, heads[which].tail));
      }
      offer({Kind::match, 0, Item(), corner}, kLeafCost + (is_fork ? 0 : kDelay));
    }
    if (put_off) queue_second_visit();
  }

  static DerivationStep make_step(Kind kind, int which, Item item = {}) {
    return {kind, static_cast<std::uint8_t>(which), item};
  }

  /// Builds the result once both sides are one phrase. Gives nothing if the conflict's terminal
  /// lies outside the phrase and cannot follow it.
  std::optional<Ambiguity> conclude() {
    const std::span<const State> states = sets_[current_.stack[0]];
    Ambiguity found;
    if (current_.awaits_terminal) {
      found.follower = terminal_;
      found.path = path_for_phrase(context_, states, current_.sides[0].root, terminal_);
      steps_ += context_.table.state_count();
      if (found.path.empty()) return std::nullopt;
    } else {
      const auto distance = [&](State state) { return context_.distances[state]; };
      found.path = cheapest_path(context_, std::ranges::min(states, {}, distance));
    }
    for (Node node = node_; node; node = origins_[node].parent) {
      found.steps.push_back(origins_[node].step);
    }
    found.steps.push_back(make_step(Kind::start, 1, second_));
    std::ranges::reverse(found.steps);
    return found;
  }

  AmbiguityFinder& finder_;
  const SearchContext& context_;
  const Grammar& grammar_;
  Corners& corners_;
  StateSets& sets_;
  Terminal terminal_;
  Item second_;

  Interner<GoalList, Goal> goal_lists_;
  Interner<Node, std::uint32_t> configurations_;
  IdVector<Node, Origin> origins_;
  Agenda<std::pair<Node, bool>> agenda_;
  std::size_t steps_ = 0;

  // The node being expanded.
  Node node_;
  std::uint64_t priority_ = 0;
  bool is_second_visit_ = false;
  Configuration current_;
  Configuration next_;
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
  const Grammar& grammar = context_.grammar;
  Corners& corners = context_.corners;
  if (corners.of(first).size() > corners.of(second).size()) std::swap(first, second);
  for (const Corners::Corner& corner : corners.of(first)) {
    if (corners.find(second, corner.symbol) == nullptr) continue;
    bool is_fork = corner.symbol == first || corner.symbol == second;
    // Skip a corner whose only parent on both sides is one rule `A: corner`. A is then a shared
    // corner too, and matching A covers this case.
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
