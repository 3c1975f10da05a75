#include "run/forest.hpp"

#include <array>
#include <map>
#include <ranges>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "run/runs.hpp"

namespace anoa {
namespace {

class StackGraph {
 public:
  StackGraph(Machine& machine, ForestBounds bounds)
      : machine_(machine), grammar_(machine.grammar()), bounds_(bounds) {
    fresh_.push_back(vertex_for(machine.start()));
  }

  Forest parse(std::span<const Terminal> input) && {
    // A grammar may name the end of input, but no finite parse needs it more often than this.
    advance(input, input.size() + grammar_.item_count() + 1);
    return std::move(forest_);
  }

  /// Tries each token in turn on the stacks that `prefix` leaves.
  std::vector<Terminal> tokens_after(std::span<const Terminal> prefix) && {
    advance(prefix, prefix.size());
    std::vector<Terminal> tokens;
    for (const Terminal token : grammar_.terminals()) {
      if (token != kErrorToken && can_shift(token)) tokens.push_back(token);
    }
    return tokens;
  }

  void read_all(const TokenReader& read) && {
    while (!fresh_.empty() &&
           (token_ = read([&](Terminal token) { return can_shift(token); })) != kEndOfInput) {
      reduce_all();
      shift_all();
    }
  }

 private:
  /// Leaves the graph as it was.
  bool can_shift(Terminal token) {
    const auto start = std::tuple(tops_, fresh_, links_);
    std::vector<std::pair<Vertex, VertexData>> old_tops;
    old_tops.reserve(fresh_.size());
    for (const Vertex vertex : fresh_) old_tops.emplace_back(vertex, vertices_[vertex]);
    const std::array sizes{vertices_.size(), edges_.size(), forest_.phrases.size()};
    token_ = token;
    reduce_all();
    const bool is_shifted =
        std::ranges::any_of(tops_, [&](const auto& top) { return shifts(top.first); });
    forget_token();
    std::tie(tops_, fresh_, links_) = start;
    for (const auto& [vertex, data] : old_tops) vertices_[vertex] = data;
    vertices_.resize(sizes[0]);
    edges_.resize(sizes[1]);
    forest_.phrases.resize(sizes[2]);
    return is_shifted;
  }

  using Phrase = Forest::Phrase;
  using Vertex = Id<struct VertexTag>;
  using Edge = Id<struct EdgeTag>;
  using Growing = Id<struct GrowingTag>;
  struct EdgeData {
    Vertex lower;
    Phrase phrase;
    Edge older;        // Of the same upper vertex.
    Edge older_empty;  // The next older edge whose phrase is empty.
  };
  struct VertexData {
    Machine::Node node;
    Edge newest;
    Growing recent;  // Caches the last look-up in `growing_from_`. It may be stale.
  };
  /// A phrase that ends at the current token, and so may get more parses.
  struct GrowingData {
    Vertex lower;
    Symbol symbol;
    Phrase phrase;
    Forest::Parse last;
    std::uint32_t count = 0;
  };
  struct Pending {
    Rule rule;
    Vertex lower;
  };
  /// A step of a path down the graph. `is_seeking` holds until the path has crossed the new edge
  /// that it is required to use.
  struct Hop {
    Edge edge;
    bool is_seeking;
  };

  void advance(std::span<const Terminal> input, std::size_t most_shifts) {
    while (!fresh_.empty() && !forest_.root && forest_.shifted < most_shifts) {
      token_ = token_at(input, forest_.shifted);
      reduce_all();
      if (!forest_.root) shift_all();
    }
  }

  void spend(std::size_t links) {
    links_ += links;
    if (links_ + (2 * pending_.size()) + pending_children_.size() > bounds_.links) {
      throw ForestTooLarge(bounds_.links);
    }
  }

  Vertex vertex_for(Machine::Node node) {
    Vertex& vertex = tops_[node];
    if (!vertex) vertex = vertices_.push_back({node});
    return vertex;
  }

  Edge newest_empty(Vertex top) const {
    const Edge edge = vertices_[top].newest;
    return !edge || edges_[edge].lower >= first_top_ ? edge : edges_[edge].older_empty;
  }

  /// Returns whether it is the first edge of `top`.
  bool add_edge(Vertex top, Vertex lower, Phrase phrase) {
    spend(2);
    has_empty_edges_ = has_empty_edges_ || lower >= first_top_;
    const Edge older = vertices_[top].newest;
    vertices_[top].newest = edges_.push_back({lower, phrase, older, newest_empty(top)});
    return !older;
  }

  void reduce_all() {
    for (const Vertex vertex : fresh_) find_reductions(vertex, Vertex());
    fresh_.clear();
    while (!pending_.empty()) {
      const Pending next = pending_.back();
      pending_.pop_back();
      const auto first = pending_children_.end() - std::ssize(grammar_.rhs(next.rule));
      children_.assign(first, pending_children_.end());
      pending_children_.erase(first, pending_children_.end());
      reduce(next.rule, next.lower);
    }
  }

  /// Queues the reductions from `top`; with a `changed` vertex, only those over its newest edge.
  void find_reductions(Vertex top, Vertex changed) {
    spend(1);
    const std::span<const Action> actions = machine_.actions(vertices_[top].node, token_);
    for (const Action action : std::views::reverse(actions)) {
      if (!action.is_reduce()) continue;
      if (grammar_.length(action.rule) > 0) {
        find_paths(action.rule, top, changed);
      } else if (!changed) {
        pending_.push_back({action.rule, top});
      }
    }
  }

  void find_paths(Rule rule, Vertex top, Vertex changed) {
    // Only empty phrases can lie above the wanted edge.
    const Edge wanted = changed ? vertices_[changed].newest : Edge();
    const auto descend = [&](Vertex from, bool is_seeking) {
      path_.push_back({is_seeking && from != changed ? newest_empty(from) : vertices_[from].newest,
                       is_seeking});
    };
    const auto move_on = [&](Hop& hop) {
      hop.edge = hop.is_seeking ? edges_[hop.edge].older_empty : edges_[hop.edge].older;
    };
    const std::size_t length = grammar_.length(rule);
    for (descend(top, bool{changed}); !path_.empty();) {
      const Hop hop = path_.back();
      if (!hop.edge) {
        path_.pop_back();
        if (!path_.empty()) move_on(path_.back());
        continue;
      }
      spend(1);
      const bool is_seeking = hop.is_seeking && hop.edge != wanted;
      if (path_.size() < length) {
        descend(edges_[hop.edge].lower, is_seeking);
        continue;
      }
      if (!is_seeking) {
        pending_.push_back({rule, edges_[hop.edge].lower});
        for (const Hop step : std::views::reverse(path_)) {
          pending_children_.push_back(edges_[step.edge].phrase);
        }
      }
      move_on(path_.back());
    }
  }

  GrowingData& phrase_from(Vertex lower, Symbol symbol) {
    Growing& recent = vertices_[lower].recent;
    if (recent.index() >= growing_.size() || growing_[recent].lower != lower ||
        growing_[recent].symbol != symbol) {
      Growing& known = growing_from_[{lower, symbol}];
      if (!known) known = growing_.push_back({lower, symbol});
      recent = known;
    }
    return growing_[recent];
  }

  /// Reduces the phrases in `children_`, which lie above `lower`.
  void reduce(Rule rule, Vertex lower) {
    if (grammar_.accepts(rule)) {
      forest_.root = children_[children_.size() - 2];
      return;
    }
    const Symbol lhs = grammar_.symbol(grammar_.lhs(rule));
    GrowingData& growing = phrase_from(lower, lhs);
    if (!growing.phrase) {
      growing.phrase = forest_.phrases.push_back({lhs});
      const Vertex upper = vertex_for(machine_.successor(vertices_[lower].node, lhs));
      if (add_edge(upper, lower, growing.phrase)) {
        find_reductions(upper, Vertex());
      } else if (has_empty_edges_) {
        // The new edge may lie under empty phrases (Nozohoor-Farshi, 1991).
        for (const auto& [node, top] : tops_) find_reductions(top, upper);
      } else {
        find_reductions(upper, upper);
      }
    }
    if (growing.count >= bounds_.parses) return;
    spend(3 + children_.size());
    const Forest::Parse parse = forest_.parses.push_back({rule});
    forest_.children.add_row(children_);
    (growing.last ? forest_.parses[growing.last].next : forest_.phrases[growing.phrase].first) =
        parse;
    growing.last = parse;
    ++growing.count;
  }

  bool shifts(Machine::Node node) {
    const std::span<const Action> actions = machine_.actions(node, token_);
    return !actions.empty() && actions.front().is_shift();
  }

  void forget_token() {
    growing_.resize(0);
    growing_from_.clear();
    has_empty_edges_ = false;
  }

  void shift_all() {
    const Phrase token = forest_.phrases.push_back({Grammar::symbol(token_)});
    first_top_ = Vertex(vertices_.size());
    forget_token();
    for (const auto& [node, lower] : std::exchange(tops_, {})) {
      if (!shifts(node)) continue;
      const Vertex upper = vertex_for(machine_.successor(node, Grammar::symbol(token_)));
      if (add_edge(upper, lower, token)) fresh_.push_back(upper);
    }
    if (!fresh_.empty()) ++forest_.shifted;
  }

  Machine& machine_;
  const Grammar& grammar_;
  ForestBounds bounds_;
  std::size_t links_ = 0;
  Forest forest_;
  IdVector<Vertex, VertexData> vertices_;
  IdVector<Edge, EdgeData> edges_;

  // Of the current token.
  Terminal token_;
  Vertex first_top_{0};
  std::map<Machine::Node, Vertex> tops_;
  std::vector<Vertex> fresh_;  // The tops that the last shift made.
  bool has_empty_edges_ = false;
  IdVector<Growing, GrowingData> growing_;
  std::map<std::pair<Vertex, Symbol>, Growing> growing_from_;
  std::vector<Pending> pending_;
  std::vector<Phrase> pending_children_;

  // Of the current reduction.
  std::vector<Hop> path_;
  std::vector<Phrase> children_;
};

}  // namespace

ForestTooLarge::ForestTooLarge(std::size_t limit)
    : Failure(sformat("the input is too long or too ambiguous: its GLR forest has more than {} "
                      "links; --limit=forest=N raises this limit",
                      limit)) {}

Forest parse_forest(Machine& machine, std::span<const Terminal> input, ForestBounds bounds) {
  return StackGraph(machine, bounds).parse(input);
}

void read_every_way(Machine& machine, const TokenReader& read, std::size_t most_links) {
  StackGraph(machine, {.parses = 0, .links = most_links}).read_all(read);
}

std::vector<Terminal> tokens_after(Machine& machine, std::span<const Terminal> prefix,
                                   std::size_t most_links) {
  return StackGraph(machine, {.parses = 0, .links = most_links}).tokens_after(prefix);
}

}  // namespace anoa
