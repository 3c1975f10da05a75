#include "pattern/direct_plan.hpp"

#include <queue>

namespace anoa {
namespace {

/// The moves on the bytes of `among`, with one to the dead state for those that have none.
std::vector<Dfa::Move> moves_among(const Dfa& dfa, DfaState state, ByteSet among) {
  std::vector<Dfa::Move> moves(dfa.moves[state].begin(), dfa.moves[state].end());
  for (Dfa::Move& move : moves) {
    move.bytes = (move.bytes & among) - ByteSet::single(0);
    among = among - move.bytes;
  }
  moves.push_back({kDeadState, among});
  std::erase_if(moves, [](const Dfa::Move& move) { return move.bytes.empty(); });
  return moves;
}

class DirectPlanner {
 public:
  DirectPlanner(const Dfa& dfa, std::span<const Entry> entries)
      : dfa_(dfa), is_start_(dfa.outcome.size()), is_chosen_(dfa.outcome.size()) {
    constexpr double kOtherStart = 0.05;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      is_start_->insert(dfa.starts[entries[i]]);
      waiting_.emplace(i < 2 ? 1 : kOtherStart, dfa.starts[entries[i]]);
    }
  }

  std::vector<DirectState> plan(std::size_t budget) && {
    while (!waiting_.empty() && spent_ < budget) {
      const auto [chance, state] = waiting_.top();
      waiting_.pop();
      choose(state, chance);
    }
    return std::move(plan_);
  }

 private:
  void choose(DfaState state, double chance) {
    if (is_chosen_->contains(state)) return;
    DirectState direct = plan_state(state);
    // A state that others defer to has no such state of its own, so this ends at once.
    if (direct.defers && !is_chosen_->contains(direct.otherwise)) {
      add(plan_state(direct.otherwise), chance);
    }
    add(std::move(direct), chance);
  }

  /// A move on more bytes is likelier, but no move of a state is rare: texts are made of tokens.
  void add(DirectState direct, double chance) {
    constexpr std::size_t kMostWeight = 8;
    const auto weight = [&](const Dfa::Move& move) {
      return move.target == direct.state ? 0 : std::min(move.bytes.count(), kMostWeight);
    };
    const std::span<const Dfa::Move> moves = dfa_.moves[direct.state];
    std::size_t total = 1;
    for (const Dfa::Move& move : moves) total += weight(move);
    for (const Dfa::Move& move : moves) {
      if (move.bytes == ByteSet::single(0) || is_chosen_->contains(move.target)) continue;
      waiting_.emplace(chance * static_cast<double>(weight(move)) / static_cast<double>(total),
                       move.target);
    }
    is_chosen_->insert(direct.state);
    spent_ += std::max<std::size_t>(1, direct.tests.size());
    plan_.push_back(std::move(direct));
  }

  DirectState plan_state(DfaState state) const {
    DirectState direct{state, moves_among(dfa_, state, ~ByteSet())};
    const auto own_loop = std::ranges::find(direct.tests, state, &Dfa::Move::target);
    if (own_loop != direct.tests.end()) direct.loop = own_loop->bytes;
    if (!try_to_defer(direct)) {
      const auto widest = std::ranges::max_element(
          direct.tests, {}, [](const Dfa::Move& move) { return move.bytes.count(); });
      direct.otherwise = widest->target;
      direct.tests.erase(widest);
    }
    const auto may_fail = [&](DfaState target) {
      return target != kDeadState && !dfa_.accepts(target);
    };
    direct.marks =
        dfa_.accepts(state) && (may_fail(direct.otherwise) ||
                                std::ranges::any_of(direct.tests, may_fail, &Dfa::Move::target));
    return direct;
  }

  /// Within a keyword, a state tests its one letter and leaves the rest to the state of names.
  bool try_to_defer(DirectState& direct) const {
    const DfaState state = direct.state;
    const DfaState model = dfa_.commonest_target(state);
    if (model == kDeadState || model == state || dfa_.commonest_target(model) != model ||
        dfa_.winner(model) != dfa_.winner(state) || is_start_->contains(state) ||
        !direct.loop.empty()) {
      return false;
    }
    std::vector<Dfa::Move> tests = moves_among(dfa_, state, dfa_.differences(state, model));
    if (tests.size() + 1 >= direct.tests.size()) return false;
    direct = {state, std::move(tests), model, /*defers=*/true};
    return true;
  }

  const Dfa& dfa_;
  BitSet<DfaState> is_start_;
  BitSet<DfaState> is_chosen_;
  std::priority_queue<std::pair<double, DfaState>> waiting_;
  std::size_t spent_ = 0;
  std::vector<DirectState> plan_;
};

}  // namespace

std::vector<DirectState> plan_direct_code(const Dfa& dfa, std::span<const Entry> entries,
                                          std::size_t budget) {
  return DirectPlanner(dfa, entries).plan(budget);
}

}  // namespace anoa
