#include "run/interpreter.hpp"

#include <map>

namespace anoa {
namespace {

/// After an error, this many tokens must be shifted before the next is reported.
constexpr int kQuietShifts = 3;

class Interpreter {
 public:
  Interpreter(Machine& machine, std::span<const Terminal> input,
              const std::function<void(const Step&)>& observe)
      : machine_(machine), grammar_(machine.grammar()), input_(input), observe_(observe) {
    stack_.push_back({machine.start(), Symbol()});
    subtrees_.push_back(0);
    settle();
  }

  Parse run(Detection detection, const TokenReader& read = {}) && {
    for (Sentence tokens;;) {
      if (read && position_ == tokens.size() && (tokens.empty() || tokens.back() != kEndOfInput)) {
        tokens.push_back(read([&](Terminal token) { return can_shift(token); }));
        input_ = tokens;
      }
      const Terminal token = token_at(input_, position_);
      const bool is_refused =
          detection == Detection::at_once && reductions_ == 0 && !can_shift(token);
      const Action action = is_refused ? Action() : first_action(stack_.back().node, token);
      if (!action) {
        if (!recover()) return std::move(result_);
      } else if (action.is_reduce() && grammar_.accepts(action.rule)) {
        return std::move(*this).accept();
      } else if (action.is_shift() && position_ <= input_.size() + reduction_limit()) {
        shift(Step::Kind::shift, token);
        ++position_;
        quiet_ = std::max(quiet_ - 1, 0);
      } else if (action.is_reduce() && ++reductions_ <= reduction_limit()) {
        reduce(action.rule);
      } else {
        result_.ending = Ending::endless;
        return std::move(result_);
      }
    }
  }

 private:
  /// A token that is tried on the lowest `height` entries of the stack, with `top` above them.
  struct Trial {
    std::size_t height;
    Machine::Node top;
    Terminal token;
    auto operator<=>(const Trial&) const = default;
  };

  Action first_action(Machine::Node node, Terminal token) {
    const std::span<const Action> actions = machine_.actions(node, token);
    return actions.empty() ? Action() : actions.front();
  }

  /// More reductions in a row than this are taken for a loop.
  std::size_t reduction_limit() const {
    return (kept_ + lost_.size() + 2) * (8 + grammar_.rule_count());
  }

  void tell(Step::Kind kind, Rule rule = {}, Machine::Node target = 0) const {
    if (observe_) observe_({kind, rule, target, stack_, position_});
  }

  void shift(Step::Kind kind, Terminal token) {
    const Symbol symbol = Grammar::symbol(token);
    const Machine::Node target = machine_.successor(stack_.back().node, symbol);
    tell(kind, Rule(), target);
    stack_.push_back({target, symbol});
    subtrees_.push_back(nodes_.size());
    nodes_.push_back(
        {{symbol}, nodes_.size(), kind == Step::Kind::shift ? position_ : Parse::kNowhere});
    settle();
  }

  void reduce(Rule rule) {
    const std::size_t height = stack_.size() - grammar_.length(rule);
    const Symbol lhs = grammar_.symbol(grammar_.lhs(rule));
    const Machine::Node target = machine_.successor(stack_[height - 1].node, lhs);
    tell(Step::Kind::reduce, rule, target);
    while (kept_ > height) lost_.push_back(stack_[--kept_].node);
    if (height == stack_.size()) subtrees_.push_back(nodes_.size());
    cut_stack(height);
    subtrees_.resize(height + 1);
    stack_.push_back({target, lhs});
    nodes_.push_back({{lhs, rule}, subtrees_.back()});
  }

  void settle() {
    kept_ = stack_.size();
    lost_.clear();
    reductions_ = 0;
  }

  /// Whether the stack, as it was after the last shift, would shift `token`. One trial may unwind a
  /// whole right-recursive list, so its outcome is cached at every 16th step down for later trials.
  bool can_shift(Terminal token) {
    constexpr std::size_t kStride = 16;
    std::size_t height = kept_;
    std::vector<Machine::Node> above(lost_.rbegin(), lost_.rend());
    const auto top = [&] { return above.empty() ? stack_[height - 1].node : above.back(); };
    std::vector<Trial> marks;
    const auto conclude = [&](bool shifts) {
      for (const Trial& mark : marks) outcomes_[mark] = shifts;
      return shifts;
    };
    for (std::size_t steps = reduction_limit(), descents = 0; steps > 0; --steps) {
      const Action action = first_action(top(), token);
      if (!action.is_reduce() || grammar_.accepts(action.rule)) return conclude(bool{action});
      const std::size_t from_above = std::min(grammar_.length(action.rule), above.size());
      above.resize(above.size() - from_above);
      height -= grammar_.length(action.rule) - from_above;
      above.push_back(machine_.successor(top(), grammar_.symbol(grammar_.lhs(action.rule))));
      if (from_above == grammar_.length(action.rule)) continue;
      const Trial here{height, top(), token};
      if (const auto known = outcomes_.find(here); known != outcomes_.end()) {
        return conclude(known->second);
      }
      if (++descents % kStride == 0) marks.push_back(here);
    }
    return conclude(false);
  }

  void cut_stack(std::size_t height) {
    stack_.resize(height);
    while (!outcomes_.empty() && outcomes_.rbegin()->first.height > height) {
      outcomes_.erase(std::prev(outcomes_.end()));
    }
  }

  void report() {
    tell(Step::Kind::error);
    SyntaxError& error = result_.errors.emplace_back(SyntaxError{position_});
    for (const Terminal token : grammar_.terminals()) {
      if (token != kErrorToken && can_shift(token)) error.expected.push_back(token);
    }
  }

  bool recover() {
    if (quiet_ == 0) report();
    if (quiet_ == kQuietShifts) {
      if (token_at(input_, position_) == kEndOfInput) return give_up();
      tell(Step::Kind::discard);
      ++position_;
    }
    quiet_ = kQuietShifts;
    while (!first_action(stack_.back().node, kErrorToken).is_shift()) {
      if (stack_.size() == 1) return give_up();
      tell(Step::Kind::pop);
      nodes_.resize(subtrees_.back());
      subtrees_.pop_back();
      cut_stack(stack_.size() - 1);
    }
    shift(Step::Kind::shift_error, kErrorToken);
    return true;
  }

  bool give_up() const {
    tell(Step::Kind::abort);
    return false;
  }

  /// The start symbol's tree lies just before the end of input.
  Parse accept() && {
    tell(Step::Kind::accept);
    result_.ending = Ending::accepted;
    for (std::vector<std::size_t> due{nodes_.size() - 2}; !due.empty();) {
      const std::size_t root = due.back();
      due.pop_back();
      result_.tree.push_back(nodes_[root].head);
      if (!nodes_[root].head.rule) result_.positions.push_back(nodes_[root].position);
      for (std::size_t end = root; end > nodes_[root].first; end = nodes_[end - 1].first) {
        due.push_back(end - 1);
      }
    }
    return std::move(result_);
  }

  struct Finished {
    TreeNode head;
    std::size_t first;  // Where its subtree starts.
    std::size_t position = Parse::kNowhere;
  };

  Machine& machine_;
  const Grammar& grammar_;
  std::span<const Terminal> input_;
  const std::function<void(const Step&)>& observe_;
  std::vector<Step::Entry> stack_;
  std::vector<Finished> nodes_;        // In postorder.
  std::vector<std::size_t> subtrees_;  // Where each stack entry's subtree starts.
  std::size_t position_ = 0;
  int quiet_ = 0;
  std::map<Trial, bool> outcomes_;
  Parse result_;

  // Since the last shift.
  std::size_t kept_ = 0;             // The entries that no reduction has touched.
  std::vector<Machine::Node> lost_;  // The others, from the top down.
  std::size_t reductions_ = 0;
};

}  // namespace

Parse interpret(Machine& machine, std::span<const Terminal> input, Detection detection,
                const std::function<void(const Step&)>& observe) {
  return Interpreter(machine, input, observe).run(detection);
}

void read_one_way(Machine& machine, const TokenReader& read, Detection detection) {
  Interpreter(machine, {}, {}).run(detection, read);
}

void retrace(Machine& machine, const Derivation& tree, std::span<const Terminal> input,
             const std::function<void(const Step&)>& observe) {
  const Grammar& grammar = machine.grammar();
  std::vector<Step::Entry> stack{{machine.start(), Symbol()}};
  std::size_t position = 0;
  const auto take = [&](TreeNode node) {
    const std::size_t height = stack.size() - (node.rule ? grammar.length(node.rule) : 0);
    const Machine::Node target = machine.successor(stack[height - 1].node, node.symbol);
    observe(
        {node.rule ? Step::Kind::reduce : Step::Kind::shift, node.rule, target, stack, position});
    stack.resize(height);
    stack.push_back({target, node.symbol});
    position += node.rule ? 0 : 1;
  };
  if (grammar.rules_of(kAccept).size() > 1) take({Grammar::symbol(input[0])});
  const std::vector<std::uint32_t> depths = depths_in(grammar, tree);
  std::vector<TreeNode> open;
  for (std::size_t at = 0; at < tree.size(); ++at) {
    open.push_back(tree[at]);
    for (; open.size() > (at + 1 < tree.size() ? depths[at + 1] : 0); open.pop_back())
      take(open.back());
  }
  take({Grammar::symbol(kEndOfInput)});
  observe({Step::Kind::accept, Rule(), 0, stack, position});
}

}  // namespace anoa
