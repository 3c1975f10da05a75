// Inputs on which two parsers differ, and the search for them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <set>

#include "explain/diff/divergences.hpp"
#include "explain/diff/stack_sets.hpp"
#include "explain/search_context.hpp"
#include "grammar/derivation.hpp"

namespace anoa {

/// An input that both parsers were run on.
struct Specimen {
  std::vector<Letter> letters;
  std::array<std::optional<Derivation>, 2> trees;  // None for a side that rejects it.
  bool is_shortest = false;                        // Proved, of its kind.

  Sentence tokens(std::size_t side) const;
};

struct Specimens {
  std::array<std::optional<Specimen>, 2> only_in;  // Just that side accepts it.
  /// Both accept it, and each tree has a phrase that the other lacks.
  std::optional<Specimen> regrouped;

  bool empty() const { return !only_in[0] && !only_in[1] && !regrouped; }
};

/// A parser to compare. The nodes of its machine are the states of the context's table.
struct Contestant {
  const SearchContext& context;
  Machine& machine;
};

/// A* over pairs of stacks, by the length of the sentence that they can become.
class WitnessSearch {
 public:
  /// With `acceptance`, it looks only for inputs that just one side accepts, and stops at the
  /// first.
  enum class Goal : std::uint8_t { all, acceptance };

  WitnessSearch(std::array<Contestant, 2> sides, const Correspondence& same, Goal goal = Goal::all);

  /// Tries sentences that take the action of each divergence, until `steps` are spent.
  void try_divergences(std::span<const Divergence> divergences, std::size_t steps);
  /// Tries all inputs, the shortest first. True if that was every one that could differ.
  bool try_all(std::size_t steps);
  /// Makes what was found shorter where that is easy.
  Specimens finish() &&;

 private:
  using Node = Id<struct WitnessNodeTag>;
  struct Place {
    std::array<StackSets::Set, 2> sets;
    std::uint8_t departures = 0;  // On how many tokens the reductions differed, up to a few.
    auto operator<=>(const Place&) const = default;
  };
  struct NodeData {
    Place place;
    Node parent;
    Letter letter;
    std::uint64_t length;
  };
  /// The least length of a sentence, and then of what it still lacks.
  using Rank = std::tuple<std::uint64_t, std::uint64_t, Node>;

  std::size_t steps() const { return stacks_[0].steps() + stacks_[1].steps() + judging_steps_; }
  Place after(const Place& place, Letter letter);
  std::optional<std::vector<Letter>> prefix_for(const Divergence& divergence, std::size_t choices);
  void start_from(std::span<const Letter> prefix);
  void offer(const NodeData& node);
  void expand_best();
  void try_ending(Node node);
  std::optional<Specimen>* slot_for(const Specimen& specimen);
  Specimen judged(std::vector<Letter> letters);
  bool keep_if_shorter(std::vector<Letter> letters);

  std::array<Contestant, 2> sides_;
  const Correspondence& same_;
  Goal goal_;
  std::vector<Letter> letters_;
  std::array<IdVector<Terminal, Letter>, 2> letter_of_;
  std::array<StackSets, 2> stacks_;
  Random random_{1};
  Specimens found_;
  std::size_t judging_steps_ = 0;
  bool has_departed_ = false;  // Some sentence was parsed by other rules.
  std::uint64_t covered_ = 0;  // Every shorter sentence was tried.

  // Of the current start.
  std::vector<Letter> prefix_;
  IdVector<Node, NodeData> nodes_;
  std::map<Place, std::uint64_t> shortest_;
  std::priority_queue<Rank, std::vector<Rank>, std::greater<>> queue_;
};

}  // namespace anoa
