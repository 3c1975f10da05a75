#include "run/repair.hpp"

#include <set>

namespace anoa {
namespace {

class RepairSearch {
 public:
  RepairSearch(Stepper& stepper, std::span<const InputToken> window, std::int64_t last_step)
      : stepper_(stepper), window_(window), last_step_(last_step) {}

  std::vector<Edit> run(std::span<const StateCode> stack, Terminal previous,
                        std::span<const Terminal> insertable) && {
    reached_.push_back({{stack}});
    // A token that is there twice, or is no token at all, is most likely the mistake.
    const bool deletes_first =
        window_[0].terminal == previous || window_[0].terminal == kUndefinedToken;
    std::size_t next = 0;
    for (int cost = 1; cost <= repair::kHighestCost && !best_; ++cost) {
      for (const std::size_t end = reached_.size(); next < end; ++next) {
        if (deletes_first) try_deleting(next);
        // An insertion after a deletion is the same as one before it.
        for (const Terminal token : insertable) {
          if (reached_[next].edit.action != Edit::Action::remove)
            try_edit(next, {Edit::Action::insert, token});
        }
        if (!deletes_first) try_deleting(next);
      }
    }
    return best_ ? edits_to(*best_) : std::vector<Edit>();
  }

 private:
  struct Configuration {
    TrialStack stack;
    std::size_t position = 0;
    int shifts = 0;  // Since the last insertion or deletion.
    Edit edit = {};
    std::size_t parent = 0;
  };

  bool is_over() const { return stepper_.steps >= last_step_ || farthest_ == window_.size(); }

  /// Shifts the token, and makes the reductions that need no further one.
  bool shift(TrialStack& stack, Terminal token) {
    const StateCode codes = stepper_.packed().code_count;
    const PackedAction action = stepper_.step(stack, token);
    if (action >= codes) return false;
    stack.above.push_back(action);
    return token == kEndOfInput || stepper_.step(stack, Terminal()) < codes;
  }

  /// The kind as which the next token is shifted, if it can be.
  Terminal shift_next(Configuration& at) {
    const auto [terminal, keyword] = window_[at.position];
    const Terminal token = keyword && stepper_.shifts(at.stack, keyword) ? keyword : terminal;
    if (token == kErrorToken || !shift(at.stack, token)) return {};
    ++at.position;
    return token;
  }

  bool is_new(const Configuration& at) {
    return seen_
        .emplace(at.stack.real.size(), at.stack.above, at.position, at.shifts,
                 at.edit.action == Edit::Action::remove)
        .second;
  }

  void try_deleting(std::size_t from) {
    const Terminal token = window_[reached_[from].position].terminal;
    if (token != kEndOfInput) try_edit(from, {Edit::Action::remove, token});
  }

  /// Makes one edit, and then shifts as long as that goes.
  void try_edit(std::size_t from, Edit edit) {
    if (is_over()) return;
    Configuration at{reached_[from].stack, reached_[from].position, 0, edit, from};
    if (edit.action == Edit::Action::remove) {
      ++at.position;
      ++stepper_.steps;
    } else if (!shift(at.stack, edit.token)) {
      return;
    }
    while (is_new(at)) {
      reached_.push_back(at);
      at.parent = reached_.size() - 1;
      if (at.shifts++ == repair::kShiftsToSucceed || at.position == window_.size())
        return rank(std::move(at));
      at.edit = {Edit::Action::keep, shift_next(at)};
      if (!at.edit.token) return;
    }
  }

  /// Of the cheapest repairs, the best is the first with which the parser gets farthest.
  void rank(Configuration at) {
    while (at.position < window_.size() && shift_next(at)) {
    }
    if (at.position <= farthest_) return;
    farthest_ = at.position;
    best_ = at.parent;
  }

  std::vector<Edit> edits_to(std::size_t end) const {
    const auto action = [&](std::size_t at) { return reached_[at].edit.action; };
    while (action(end) == Edit::Action::keep &&
           action(reached_[end].parent) != Edit::Action::insert)
      end = reached_[end].parent;
    std::vector<Edit> edits;
    for (; end != 0; end = reached_[end].parent) edits.push_back(reached_[end].edit);
    std::ranges::reverse(edits);
    return edits;
  }

  Stepper& stepper_;
  std::span<const InputToken> window_;
  std::int64_t last_step_;
  std::vector<Configuration> reached_;  // In the order of their cost.
  std::set<std::tuple<std::size_t, std::vector<StateCode>, std::size_t, int, bool>> seen_;
  std::optional<std::size_t> best_;
  std::size_t farthest_ = 0;
};

}  // namespace

std::vector<Edit> find_repair(Stepper& stepper, std::span<const StateCode> stack,
                              std::span<const InputToken> window, Terminal previous,
                              std::span<const Terminal> insertable, std::int64_t last_step) {
  return RepairSearch(stepper, window, last_step).run(stack, previous, insertable);
}

}  // namespace anoa
