#include "explain/diff/witnesses.hpp"

#include <ranges>

#include "explain/diff/grouping.hpp"
#include "explain/prefixes.hpp"
#include "run/forest.hpp"
#include "run/trees.hpp"

namespace anoa {
namespace {

/// The rules that both sides have get the same marks.
StackSets stacks_of(const Contestant& contestant, std::size_t side, const Correspondence& same) {
  IdVector<Rule, std::uint64_t> marks;
  for (const Rule rule : contestant.context.grammar.rules()) {
    const Rule in_new = side == 1 ? rule : same.rules[rule];
    marks.push_back(Random(in_new ? in_new.index() : ~std::uint64_t{rule.index()}).next());
  }
  return {contestant.context.table, contestant.machine, contestant.context.yields,
          std::move(marks)};
}

std::uint64_t length_of(Letter letter) { return letter[0] == kErrorToken ? Yields::kErrorCost : 1; }

std::uint64_t length_of(std::span<const Letter> letters) {
  std::uint64_t length = 0;
  for (const Letter letter : letters) length += length_of(letter);
  return length;
}

}  // namespace

Sentence Specimen::tokens(std::size_t side) const {
  Sentence sentence;
  for (const Letter& letter : letters) sentence.push_back(letter.at(side));
  return sentence;
}

WitnessSearch::WitnessSearch(std::array<Contestant, 2> sides, const Correspondence& same, Goal goal)
    : sides_(sides),
      same_(same),
      goal_(goal),
      letters_(letters_of({&sides[0].context.table, &sides[1].context.table}, same)),
      stacks_{stacks_of(sides[0], 0, same), stacks_of(sides[1], 1, same)} {
  for (const std::size_t side : {0, 1}) {
    letter_of_.at(side).resize(sides.at(side).context.grammar.terminal_count());
    for (const Letter letter : std::views::reverse(letters_))
      letter_of_.at(side)[letter.at(side)] = letter;
  }
}

WitnessSearch::Place WitnessSearch::after(const Place& place, Letter letter) {
  constexpr std::uint8_t kMostDepartures = 3;
  const std::array moves{stacks_[0].after(place.sets[0], letter[0]),
                         stacks_[1].after(place.sets[1], letter[1])};
  if (!moves[0].set || !moves[1].set) return {{moves[0].set, moves[1].set}};
  const bool departs = goal_ == Goal::all && moves[0].reductions != moves[1].reductions &&
                       place.departures < kMostDepartures;
  return {{moves[0].set, moves[1].set},
          static_cast<std::uint8_t>(place.departures + (departs ? 1 : 0))};
}

void WitnessSearch::offer(const NodeData& node) {
  const auto [old_set, new_set] = node.place.sets;
  if (!old_set && !new_set) return;
  const std::uint64_t rest =
      std::min(stacks_[0].least_rest(old_set), stacks_[1].least_rest(new_set));
  // The rest counts the end of input.
  const std::uint64_t length = node.length + rest - std::min<std::uint64_t>(rest, 1);
  const std::optional<Specimen>& known = found_.only_in.at(old_set ? 0 : 1);
  if ((!old_set || !new_set) && known && length_of(known->letters) <= length) return;
  const auto [slot, is_new] = shortest_.try_emplace(node.place, node.length);
  if (!is_new && slot->second <= node.length) return;
  slot->second = node.length;
  queue_.emplace(length, rest, nodes_.push_back(node));
}

void WitnessSearch::start_from(std::span<const Letter> prefix) {
  prefix_.assign(prefix.begin(), prefix.end());
  nodes_.resize(0);
  shortest_.clear();
  queue_ = {};
  Place place{{StackSets::kStart, StackSets::kStart}};
  for (const Letter letter : prefix) place = after(place, letter);
  offer({place, Node(), {}, length_of(prefix)});
}

void WitnessSearch::expand_best() {
  const Node node = std::get<Node>(queue_.top());
  queue_.pop();
  const NodeData data = nodes_[node];
  if (shortest_[data.place] < data.length) return;
  try_ending(node);
  for (const Letter letter : std::span(letters_).subspan(1))
    offer({after(data.place, letter), node, letter, data.length + length_of(letter)});
}

void WitnessSearch::try_ending(Node node) {
  // A rule may name the end of input, which then comes again.
  constexpr std::size_t kMostEnds = 8;
  std::array<bool, 2> accepts{};
  std::array<std::uint64_t, 2> reductions{};
  for (const std::size_t side : {0, 1}) {
    StackSets::Move move{nodes_[node].place.sets.at(side)};
    for (std::size_t ends = 0; ends < kMostEnds && move.set && !move.accepts; ++ends) {
      move = stacks_.at(side).after(move.set, kEndOfInput);
      reductions.at(side) += move.reductions;
    }
    accepts.at(side) = move.accepts;
  }
  const bool departs = accepts[0] && accepts[1] &&
                       (nodes_[node].place.departures > 0 || reductions[0] != reductions[1]);
  has_departed_ = has_departed_ || departs;
  if (accepts[0] == accepts[1] && (!departs || goal_ == Goal::acceptance)) return;
  const std::optional<Specimen>& known =
      departs ? found_.regrouped : found_.only_in.at(accepts[0] ? 0 : 1);
  if (known && length_of(known->letters) <= nodes_[node].length) return;
  std::vector<Letter> letters;
  for (; nodes_[node].parent; node = nodes_[node].parent) letters.push_back(nodes_[node].letter);
  letters.insert(letters.end(), prefix_.rbegin(), prefix_.rend());
  std::ranges::reverse(letters);
  keep_if_shorter(std::move(letters));
}

Specimen WitnessSearch::judged(std::vector<Letter> letters) {
  constexpr std::size_t kMostLinks = 1'000'000;
  constexpr std::size_t kStepsPerToken = 40;
  Specimen specimen{std::move(letters)};
  judging_steps_ += kStepsPerToken * (specimen.letters.size() + 1);
  std::array<std::vector<Derivation>, 2> trees;
  try {
    for (const std::size_t side : {0, 1}) {
      Machine& machine = sides_.at(side).machine;
      const Forest forest =
          parse_forest(machine, specimen.tokens(side),
                       {parses_needed(machine.grammar(), kMostTreesCompared), kMostLinks});
      if (forest.root) trees.at(side) = list_trees(forest, kMostTreesCompared).trees;
    }
  } catch (const ForestTooLarge&) {
    has_departed_ = true;
    return specimen;
  }
  if (trees[0].empty() || trees[1].empty()) {
    for (const std::size_t side : {0, 1}) {
      if (!trees.at(side).empty()) specimen.trees.at(side) = trees.at(side)[0];
    }
  } else if (auto pair = regrouping({&sides_[0].context.grammar, &sides_[1].context.grammar}, same_,
                                    trees)) {
    specimen.trees = {std::move((*pair)[0]), std::move((*pair)[1])};
  }
  return specimen;
}

std::optional<Specimen>* WitnessSearch::slot_for(const Specimen& specimen) {
  const auto& [before, after] = specimen.trees;
  if (before && after) return &found_.regrouped;
  return before || after ? &found_.only_in.at(before ? 0 : 1) : nullptr;
}

bool WitnessSearch::keep_if_shorter(std::vector<Letter> letters) {
  Specimen specimen = judged(std::move(letters));
  std::optional<Specimen>* slot = slot_for(specimen);
  if (slot == nullptr || (*slot && length_of((*slot)->letters) <= length_of(specimen.letters)))
    return false;
  *slot = std::move(specimen);
  return true;
}

std::optional<std::vector<Letter>> WitnessSearch::prefix_for(const Divergence& divergence,
                                                             std::size_t choices) {
  constexpr std::uint64_t kLongestPrefix = 5 * Yields::kErrorCost;
  const auto& [side, state, terminal, action, others] = divergence;
  const SearchContext& context = sides_.at(side).context;
  const Path path = action.is_shift() || context.grammar.accepts(action.rule)
                        ? cheapest_path(context, state)
                        : path_for_reductions(context, state, {&action.rule, 1}, terminal);
  std::vector<Symbol> symbols;
  for (const State step : path | std::views::drop(1))
    symbols.push_back(context.automaton.accessing_symbol(step));
  if (path.empty() || context.yields.cost(symbols) > kLongestPrefix) return std::nullopt;
  Sentence tokens;
  context.yields.append_random(symbols, choices, random_, tokens);
  tokens.push_back(terminal);
  while (!tokens.empty() && tokens.back() == kEndOfInput) tokens.pop_back();
  std::vector<Letter> letters;
  for (const Terminal token : tokens) letters.push_back(letter_of_.at(side)[token]);
  return letters;
}

void WitnessSearch::try_divergences(std::span<const Divergence> divergences, std::size_t steps) {
  // The later passes put random phrases into the prefix, and look further after it.
  constexpr auto kPasses =
      std::to_array<std::pair<std::size_t, std::size_t>>({{0, 6}, {0, 60}, {3, 20}, {8, 20}});
  const std::size_t last_step = this->steps() + steps;
  for (const auto& [choices, expansions] : kPasses) {
    for (const Divergence& divergence : divergences) {
      if (this->steps() > last_step ||
          (goal_ == Goal::acceptance && (found_.only_in[0] || found_.only_in[1])))
        return;
      // The search for a path is not counted step by step.
      judging_steps_ += sides_.at(divergence.side).context.table.state_count();
      const std::optional<std::vector<Letter>> prefix = prefix_for(divergence, choices);
      if (!prefix) continue;
      start_from(*prefix);
      const std::size_t rest = queue_.empty() ? 0 : std::get<1>(queue_.top()) % Yields::kErrorCost;
      for (std::size_t left = rest + expansions;
           left > 0 && !queue_.empty() && this->steps() <= last_step; --left)
        expand_best();
    }
  }
}

bool WitnessSearch::try_all(std::size_t steps) {
  const std::size_t last_step = this->steps() + steps;
  const auto is_settled = [&](const std::optional<Specimen>& specimen) {
    return specimen && length_of(specimen->letters) <= std::get<0>(queue_.top());
  };
  for (start_from({}); !queue_.empty() && this->steps() <= last_step; expand_best()) {
    if (std::ranges::all_of(found_.only_in, is_settled) && is_settled(found_.regrouped)) break;
    if (goal_ == Goal::acceptance && std::ranges::any_of(found_.only_in, is_settled)) break;
  }
  if (stacks_[0].is_cut() || stacks_[1].is_cut()) return false;
  covered_ = queue_.empty() ? UINT64_MAX : std::get<0>(queue_.top());
  return queue_.empty() && !has_departed_;
}

Specimens WitnessSearch::finish() && {
  constexpr std::size_t kLongestShrunk = 60;
  const auto shrinks = [&](const std::vector<Letter>& whole) {
    for (std::size_t count = whole.size(); count > 0; --count) {
      for (auto first = whole.begin(); whole.end() - first >= static_cast<std::ptrdiff_t>(count);
           ++first) {
        std::vector<Letter> shorter(whole.begin(), first);
        shorter.insert(shorter.end(), first + static_cast<std::ptrdiff_t>(count), whole.end());
        if (keep_if_shorter(std::move(shorter))) return true;
      }
    }
    return false;
  };
  for (const std::optional<Specimen>* slot :
       {&found_.regrouped, found_.only_in.data(), &found_.only_in[1]}) {
    while (*slot && (*slot)->letters.size() <= kLongestShrunk && shrinks((*slot)->letters))
      continue;
  }
  for (std::optional<Specimen>& specimen : found_.only_in) {
    if (specimen) specimen->is_shortest = length_of(specimen->letters) <= covered_;
  }
  return std::move(found_);
}

}  // namespace anoa
