#include "pattern/end_checks.hpp"

#include <map>

// NOLINTBEGIN(misc-no-recursion): the plan has a few hundred states at most.
namespace anoa {
namespace {

class CheckPlanner {
 public:
  explicit CheckPlanner(std::span<const DirectState> plan) {
    for (const DirectState& direct : plan) nodes_[direct.state].direct = &direct;
  }

  EndChecks plan() && {
    for (auto& [state, node] : nodes_) visit(state);
    return std::move(checks_);
  }

 private:
  struct Node {
    const DirectState* direct = nullptr;
    bool is_open = false;
    /// How many bytes can be loaded from here on with no check. 0: not yet known.
    std::size_t reach = 0;
  };

  /// What entering `state` adds to the reach of the state before it. A state that closes a cycle
  /// gets a check. The depth of the recursion is at most the length of the plan.
  std::size_t visit(DfaState state) {
    const auto found = nodes_.find(state);
    if (found == nodes_.end()) return 1;
    Node& node = found->second;
    if (node.is_open) checks_.states.insert(state);
    if (node.reach == 0 && !std::exchange(node.is_open, true)) {
      std::size_t after = visit(node.direct->otherwise);
      for (const Dfa::Move& test : node.direct->tests) after = std::max(after, visit(test.target));
      node = {node.direct, false, after + 1};
      checks_.margin = std::max(checks_.margin, node.reach);
    }
    return checks_.states.contains(state) ? 1 : node.reach;
  }

  std::map<DfaState, Node> nodes_;
  EndChecks checks_;
};

}  // namespace

EndChecks plan_end_checks(std::span<const DirectState> plan) { return CheckPlanner(plan).plan(); }

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
