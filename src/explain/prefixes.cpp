#include "explain/prefixes.hpp"

#include <set>

#include "base/agenda.hpp"

namespace anoa {
namespace {

/// Requires that at least one of these items has the terminal as a lookahead.
using Requirement = std::vector<Item>;

class PrefixSearch {
 public:
  using Node = Id<struct PrefixNodeTag>;

  PrefixSearch(const SearchContext& context, Terminal terminal)
      : context_(context), grammar_(context.grammar), terminal_(terminal) {}

  /// Queues `state`, whose items must meet all of `requirements`.
  void add(State state, std::vector<Requirement> requirements, Node successor = {},
           std::uint64_t cost = 0) {
    agenda_.push(cost + context_.distances[state],
                 {state, std::move(requirements), successor, cost});
  }

  Path run() {
    while (!agenda_.empty()) {
      Visit visit = agenda_.pop();
      std::erase_if(visit.requirements, [&](Requirement& requirement) {
        return trace_to_kernel(visit.state, requirement);
      });
      if (visit.requirements.empty()) return path_through(visit);
      if (std::ranges::any_of(visit.requirements, &Requirement::empty)) continue;
      if (!seen_.emplace(visit.state, visit.requirements).second) continue;
      const Node node = links_.push_back({visit.state, visit.successor});
      for (Requirement& requirement : visit.requirements) {
        for (Item& item : requirement) item = item - 1;
      }
      for (const State before : context_.predecessors[visit.state]) {
        add(before, visit.requirements, node, visit.cost + context_.cost(before, visit.state));
      }
    }
    return {};
  }

 private:
  struct Visit {
    State state;
    std::vector<Requirement> requirements;
    Node successor;
    std::uint64_t cost;  // From here to the end of the path.
  };

  /// Replaces closure items by the kernel items whose lookaheads they inherit. Returns true if the
  /// requirement is met already, because an item has the terminal as a spontaneous lookahead.
  bool trace_to_kernel(State state, Requirement& requirement) const {
    std::set<Nonterminal> traced;
    Requirement in_kernel;
    while (!requirement.empty()) {
      const Item item = requirement.back();
      requirement.pop_back();
      const Nonterminal lhs = grammar_.lhs(grammar_.rule(item));
      if (grammar_.dot(item) > 0) {
        in_kernel.push_back(item);
      } else if (traced.insert(lhs).second) {
        for (const Item user : context_.users(state, lhs)) {
          if (context_.corners.can_begin(user, terminal_)) return true;
          if (grammar_.nullable_rest(user)) requirement.push_back(user - 1);
        }
      }
    }
    std::ranges::sort(in_kernel);
    std::ranges::unique_copy(in_kernel, std::back_inserter(requirement));
    return false;
  }

  Path path_through(const Visit& visit) const {
    Path path = cheapest_path(context_, visit.state);
    for (Node node = visit.successor; node; node = links_[node].second) {
      path.push_back(links_[node].first);
    }
    return path;
  }

  const SearchContext& context_;
  const Grammar& grammar_;
  Terminal terminal_;
  Agenda<Visit> agenda_;
  std::set<std::pair<State, std::vector<Requirement>>> seen_;
  IdVector<Node, std::pair<State, Node>> links_;
};

}  // namespace

Path cheapest_path(const SearchContext& context, State state) {
  Path path;
  for (; state; state = context.reached_from[state]) path.push_back(state);
  std::ranges::reverse(path);
  return path;
}

Path path_for_reductions(const SearchContext& context, State state, std::span<const Rule> rules,
                         Terminal terminal) {
  std::vector<Requirement> requirements;
  for (const Rule rule : rules) requirements.push_back({context.grammar.last_item(rule)});
  PrefixSearch search(context, terminal);
  search.add(state, std::move(requirements));
  return search.run();
}

Path path_for_phrase(const SearchContext& context, std::span<const State> states,
                     Nonterminal nonterminal, Terminal terminal) {
  // All the closure items of a nonterminal have the same lookaheads.
  const Item any = context.grammar.first_item(context.grammar.rules_of(nonterminal).front());
  PrefixSearch search(context, terminal);
  for (const State state : states) search.add(state, {{any}});
  return search.run();
}

}  // namespace anoa
