#include "explain/prefixes.hpp"

#include <set>

#include "base/agenda.hpp"

namespace anoa {
namespace {

/// It is met if any of these items has the lookahead.
using Want = std::vector<Item>;

class PrefixSearch {
 public:
  using Node = Id<struct PrefixNodeTag>;

  PrefixSearch(const Survey& survey, Terminal terminal)
      : survey_(survey), grammar_(survey.grammar), terminal_(terminal) {}

  /// All of `wants`, which are about items of `state`, are to be met.
  void add(State state, std::vector<Want> wants, Node successor = {}, std::uint64_t cost = 0) {
    agenda_.push(cost + survey_.distances[state], {state, std::move(wants), successor, cost});
  }

  Path run() {
    while (!agenda_.empty()) {
      Visit visit = agenda_.pop();
      std::erase_if(visit.wants, [&](Want& want) { return trace_to_kernel(visit.state, want); });
      if (visit.wants.empty()) return path_through(visit);
      if (std::ranges::any_of(visit.wants, &Want::empty)) continue;
      if (!seen_.emplace(visit.state, visit.wants).second) continue;
      const Node node = links_.push_back({visit.state, visit.successor});
      for (Want& want : visit.wants) {
        for (Item& item : want) item = item - 1;
      }
      for (const State before : survey_.predecessors[visit.state]) {
        add(before, visit.wants, node, visit.cost + survey_.cost(before, visit.state));
      }
    }
    return {};
  }

 private:
  struct Visit {
    State state;
    std::vector<Want> wants;
    Node successor;
    std::uint64_t cost;  // From here to the end of the path.
  };

  /// Replaces closure items by the kernel items whose lookaheads they inherit. True if there is no
  /// need, as one has the terminal in any case.
  bool trace_to_kernel(State state, Want& want) const {
    std::set<Nonterminal> traced;
    Want in_kernel;
    while (!want.empty()) {
      const Item item = want.back();
      want.pop_back();
      const Nonterminal lhs = grammar_.lhs(grammar_.rule(item));
      if (grammar_.dot(item) > 0) {
        in_kernel.push_back(item);
      } else if (traced.insert(lhs).second) {
        for (const Item user : survey_.users(state, lhs)) {
          if (survey_.corners.can_begin(user, terminal_)) return true;
          if (grammar_.nullable_rest(user)) want.push_back(user - 1);
        }
      }
    }
    std::ranges::sort(in_kernel);
    std::ranges::unique_copy(in_kernel, std::back_inserter(want));
    return false;
  }

  Path path_through(const Visit& visit) const {
    Path path = cheapest_path(survey_, visit.state);
    for (Node node = visit.successor; node; node = links_[node].second) {
      path.push_back(links_[node].first);
    }
    return path;
  }

  const Survey& survey_;
  const Grammar& grammar_;
  Terminal terminal_;
  Agenda<Visit> agenda_;
  std::set<std::pair<State, std::vector<Want>>> seen_;
  IdVector<Node, std::pair<State, Node>> links_;
};

}  // namespace

Path cheapest_path(const Survey& survey, State state) {
  Path path;
  for (; state; state = survey.reached_from[state]) path.push_back(state);
  std::ranges::reverse(path);
  return path;
}

Path path_for_reductions(const Survey& survey, State state, std::span<const Rule> rules,
                         Terminal terminal) {
  std::vector<Want> wants;
  for (const Rule rule : rules) wants.push_back({survey.grammar.last_item(rule)});
  PrefixSearch search(survey, terminal);
  search.add(state, std::move(wants));
  return search.run();
}

Path path_for_phrase(const Survey& survey, std::span<const State> states, Nonterminal nonterminal,
                     Terminal terminal) {
  // All the closure items of a nonterminal have the same lookaheads.
  const Item any = survey.grammar.first_item(survey.grammar.rules_of(nonterminal).front());
  PrefixSearch search(survey, terminal);
  for (const State state : states) search.add(state, {{any}});
  return search.run();
}

}  // namespace anoa
