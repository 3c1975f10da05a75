#include "run/forest.hpp"

#include <map>

#include "base/digraph.hpp"
#include "run/runs.hpp"

namespace anoa {
namespace {

using Phrase = Forest::Phrase;

class StackGraph {
 public:
  explicit StackGraph(Machine& machine) : machine_(machine), grammar_(machine.grammar()) {
    fresh_.push_back(vertex_for(machine.start()));
  }

  Forest parse(std::span<const Terminal> input) && {
    // A grammar may name the end of input, but no finite parse needs it more often than this.
    const std::size_t most_shifts = input.size() + grammar_.item_count();
    while (!fresh_.empty() && !forest_.root && forest_.shifted <= most_shifts) {
      token_ = token_at(input, forest_.shifted);
      reduce_all();
      if (!forest_.root) shift_all();
    }
    return std::move(forest_);
  }

 private:
  using Vertex = Id<struct VertexTag>;
  struct Edge {
    Vertex lower;
    Phrase phrase;
  };
  struct VertexData {
    Machine::Node node;
    std::vector<Edge> edges;
  };
  struct Pending {
    Rule rule;
    Vertex lower;
    std::vector<Phrase> children;  // From right to left.
    bool has_wanted;
  };

  Vertex vertex_for(Machine::Node node) {
    Vertex& vertex = tops_[node];
    if (!vertex) vertex = vertices_.push_back({node, {}});
    return vertex;
  }

  Phrase add_phrase(Symbol symbol) {
    forest_.parses.push_back({});
    return forest_.symbols.push_back(symbol);
  }

  void reduce_all() {
    for (const Vertex vertex : std::exchange(fresh_, {})) find_reductions(vertex, Phrase());
    while (!pending_.empty()) {
      Pending next = std::move(pending_.back());
      pending_.pop_back();
      reduce(std::move(next));
    }
  }

  /// Queues the reductions from `top`; with a `wanted` phrase, only those over it.
  void find_reductions(Vertex top, Phrase wanted) {
    std::vector<Pending> paths;
    for (const Action action : machine_.actions(vertices_[top].node, token_)) {
      if (action.is_reduce()) paths.push_back({action.rule, top, {}, !wanted});
    }
    while (!paths.empty()) {
      Pending path = std::move(paths.back());
      paths.pop_back();
      if (path.children.size() == grammar_.length(path.rule)) {
        if (path.has_wanted) pending_.push_back(std::move(path));
        continue;
      }
      for (const Edge edge : vertices_[path.lower].edges) {
        const bool has_wanted = path.has_wanted || edge.phrase == wanted;
        if (!has_wanted && edge.lower < first_top_) continue;
        paths.push_back({path.rule, edge.lower, path.children, has_wanted});
        paths.back().children.push_back(edge.phrase);
      }
    }
  }

  void reduce(Pending found) {
    std::ranges::reverse(found.children);
    if (grammar_.accepts(found.rule)) {
      forest_.root = found.children[found.children.size() - 2];
      return;
    }
    const Symbol lhs = grammar_.symbol(grammar_.lhs(found.rule));
    Phrase& phrase = phrases_[{found.lower, lhs}];
    if (!phrase) {
      phrase = add_phrase(lhs);
      const Vertex upper = vertex_for(machine_.successor(vertices_[found.lower].node, lhs));
      vertices_[upper].edges.push_back({found.lower, phrase});
      if (vertices_[upper].edges.size() == 1) {
        find_reductions(upper, Phrase());
      } else {
        // The new edge may lie under empty phrases (Nozohoor-Farshi, 1991).
        for (const auto& [node, top] : tops_) find_reductions(top, phrase);
      }
    }
    forest_.parses[phrase].push_back({found.rule, std::move(found.children)});
  }

  void shift_all() {
    const Phrase token = add_phrase(Grammar::symbol(token_));
    first_top_ = Vertex(vertices_.size());
    phrases_.clear();
    for (const auto& [node, lower] : std::exchange(tops_, {})) {
      const std::span<const Action> actions = machine_.actions(node, token_);
      if (actions.empty() || !actions.front().is_shift()) continue;
      const Vertex upper = vertex_for(machine_.successor(node, Grammar::symbol(token_)));
      if (vertices_[upper].edges.empty()) fresh_.push_back(upper);
      vertices_[upper].edges.push_back({lower, token});
    }
    if (!fresh_.empty()) ++forest_.shifted;
  }

  Machine& machine_;
  const Grammar& grammar_;
  Forest forest_;
  Terminal token_;
  IdVector<Vertex, VertexData> vertices_;
  // The rest is of the current token.
  Vertex first_top_{0};
  std::map<Machine::Node, Vertex> tops_;
  std::map<std::pair<Vertex, Symbol>, Phrase> phrases_;
  std::vector<Vertex> fresh_;
  std::vector<Pending> pending_;
};

bool root_reaches_cycle(const Forest& forest) {
  Jagged<Phrase, Phrase> parts;
  for (const std::vector<Forest::Parse>& parses : forest.parses) {
    for (const Forest::Parse& parse : parses) {
      for (const Phrase child : parse.children) parts.append(child);
    }
    parts.finish_row();
  }
  IdVector<Phrase, bool> reaches(parts.size());
  for_each_component(parts, [&](std::span<const Phrase> members) {
    const bool found =
        members.size() > 1 || std::ranges::any_of(parts[members[0]], [&](Phrase part) {
          return part == members[0] || reaches[part];
        });
    for (const Phrase member : members) reaches[member] = found;
  });
  return reaches[forest.root];
}

}  // namespace

Forest parse_forest(Machine& machine, std::span<const Terminal> input) {
  return StackGraph(machine).parse(input);
}

Trees list_trees(const Forest& forest, std::size_t most) {
  if (!forest.root) return {};
  Trees result{.is_endless = root_reaches_cycle(forest)};
  // For each nonterminal of a tree, in preorder: which parse it takes, and of how many.
  std::vector<std::pair<std::size_t, std::size_t>> choices;
  while (true) {
    Derivation& tree = result.trees.emplace_back();
    std::size_t chosen = 0;
    for (std::vector<Phrase> due{forest.root}; !due.empty();) {
      const Phrase phrase = due.back();
      due.pop_back();
      tree.push_back({forest.symbols[phrase]});
      const std::vector<Forest::Parse>& parses = forest.parses[phrase];
      if (parses.empty()) continue;
      if (chosen == choices.size()) choices.emplace_back(0, parses.size());
      const Forest::Parse& parse = parses[choices[chosen++].first];
      tree.back().rule = parse.rule;
      due.insert(due.end(), parse.children.rbegin(), parse.children.rend());
    }
    while (!choices.empty() && ++choices.back().first == choices.back().second) choices.pop_back();
    result.has_more = !choices.empty();
    if (!result.has_more || result.is_endless || result.trees.size() >= most) return result;
  }
}

}  // namespace anoa
