#include "run/mending.hpp"

#include <deque>

#include "base/failure.hpp"

namespace anoa {
namespace {

/// After an error that is not repaired, so many tokens must be shifted before the next is reported.
constexpr int kShiftsToRecover = 3;

class MendingParser {
 public:
  MendingParser(const Grammar& grammar, const PackedTable& packed,
                std::span<const InputToken> input, const std::optional<RepairOptions>& options,
                Detection detection)
      : grammar_(grammar),
        packed_(packed),
        stepper_(grammar, packed),
        input_(input),
        options_(options),
        detection_(detection),
        stack_{packed.codes[kStartState]},
        full_reserve_(
            options ? repair::kBudgetsInReserve * static_cast<std::int64_t>(options->budget) : 0),
        reserve_(full_reserve_) {}

  MendedParse run() && {
    settle();
    while (!is_over_) options_&& recovering_ == 0 && !has_ended_ ? mend() : hand_on(next_kind());
    for (; position_ + 1 < input_.size(); ++position_) note(Kind::drop, input_[position_].terminal);
    return std::move(result_);
  }

 private:
  using Kind = MendedParse::Event::Kind;

  void note(Kind kind, Terminal token = {}, Rule rule = {}) {
    result_.events.push_back({kind, position_, token, rule});
  }
  bool fits(Terminal token) { return stepper_.shifts({stack_}, token); }
  Terminal next_kind() {
    const auto [terminal, keyword] = input_[position_];
    return keyword && fits(keyword) ? keyword : terminal;
  }

  // The mender.

  void mend() {
    const Terminal own = input_[position_].terminal;
    if (!plan_.empty()) {
      const Edit edit = plan_.front();
      plan_.pop_front();
      if (edit.action == Edit::Action::remove) return drop();
      if (edit.action == Edit::Action::insert) return parse(edit.token, Kind::insert);
    }
    if (own == kErrorToken) quiet_until_ = taken_ + kShiftsToRecover;
    if (own == kErrorToken || (reserve_ < -full_reserve_ && own != kEndOfInput)) return drop();
    const Terminal token = next_kind();
    stepper_.steps = 0;
    if (fits(token)) return hand_on(token);
    // Even finding that a token does not fit can take long, on a deep stack.
    const auto earned =
        static_cast<std::int64_t>(position_ - std::exchange(last_failure_, position_));
    reserve_ =
        std::min(full_reserve_, reserve_ + (repair::kStepsPerToken * earned)) - stepper_.steps;
    if (skipping_at_ != taken_) return search(token);
    is_over_ = token == kEndOfInput;
    if (!is_over_) drop();
  }

  void search(Terminal token) {
    stepper_.steps = 0;
    const std::span<const InputToken> rest = input_.subspan(position_);
    const std::vector<Edit> edits = find_repair(
        stepper_, stack_, rest.first(std::min(rest.size(), options_->distance)), previous_,
        options_->insertable, std::min(reserve_, static_cast<std::int64_t>(options_->budget)));
    reserve_ -= stepper_.steps;
    const std::span near =
        std::span(stack_).last(std::min(stack_.size(), repair::kReachOfErrorRules));
    if (edits.empty() &&
        std::ranges::any_of(near, [&](StateCode state) { return shifts_error(state); }))
      return hand_on(token);
    if (taken_ >= quiet_until_) result_.errors.push_back({position_, token, edits});
    plan_.assign(edits.begin(), edits.end());
    if (!edits.empty()) return;
    skipping_at_ = taken_;
    quiet_until_ = taken_ + kShiftsToRecover;
  }

  void drop() {
    note(Kind::drop, input_[position_].terminal);
    ++position_;
  }

  void hand_on(Terminal token) {
    ++taken_;
    previous_ = token;
    has_ended_ = token == kEndOfInput;
    parse(token, Kind::shift);
    if (!has_ended_) ++position_;
  }

  // The parser.

  bool shifts_error(StateCode state) const {
    return packed_.action(state, kErrorToken) < packed_.code_count;
  }

  void parse(Terminal token, Kind how) {
    const bool is_wrong = !fits(token);
    if (is_wrong && recovering_ == 0) report(token);
    for (bool is_refused = is_wrong && detection_ == Detection::at_once;;) {
      const PackedAction action =
          is_refused ? packed_.error_action() : packed_.action(stack_.back(), token);
      if (action < packed_.code_count) return shift(action, token, how);
      if (action >= packed_.code_count + packed_.first_reducing_slot) {
        reduce(action - packed_.code_count);
      } else if (!recover(token)) {
        return;
      } else {
        is_refused = detection_ == Detection::at_once && !fits(token);
      }
    }
  }

  void shift(StateCode state, Terminal token, Kind how) {
    if (token != kEndOfInput) note(how, token);
    if (token != kEndOfInput) idle_steps_ = 0;
    recovering_ = std::max(recovering_ - 1, 0);
    push(state);
    settle();
  }

  void push(StateCode state) {
    constexpr std::size_t kEndless = 1'000'000;
    if (++idle_steps_ > kEndless + (input_.size() * grammar_.rule_count()))
      throw Failure("the parser reduces without end; 'anoa verify' shows where");
    stack_.push_back(state);
  }

  void reduce(StateCode slot) {
    const Rule rule = packed_.slot_rules[slot];
    note(Kind::reduce, {}, rule);
    stack_.resize(stack_.size() - grammar_.length(rule));
    push(packed_.goto_target(stack_.back(), grammar_.lhs(rule)));
  }

  void settle() {
    while (stack_.back() >= packed_.first_reducing_slot && stack_.back() < packed_.slot_count)
      reduce(stack_.back());
    if (stack_.back() >= packed_.first_accepting_slot &&
        stack_.back() < packed_.first_reducing_slot)
      result_.is_accepted = is_over_ = true;
  }

  void report(Terminal token) {
    std::vector<Terminal> expected;
    for (const Terminal other : grammar_.terminals()) {
      if (other != kErrorToken && fits(other)) expected.push_back(other);
    }
    result_.errors.push_back({position_, token, {}, std::move(expected)});
  }

  /// Returns whether the token is to be tried again.
  bool recover(Terminal token) {
    plan_.clear();
    const bool discards = std::exchange(recovering_, kShiftsToRecover) == kShiftsToRecover;
    const auto catcher = std::ranges::find_if(stack_.rbegin(), stack_.rend(),
                                              [&](StateCode state) { return shifts_error(state); });
    is_over_ = catcher == stack_.rend() || (discards && token == kEndOfInput);
    if ((discards || is_over_) && token != kEndOfInput) note(Kind::discard, token);
    if (is_over_) return false;
    for (auto pops = catcher - stack_.rbegin(); pops > 0; --pops) {
      note(Kind::pop);
      stack_.pop_back();
    }
    note(Kind::shift_error);
    push(packed_.action(stack_.back(), kErrorToken));
    settle();
    return !discards;
  }

  const Grammar& grammar_;
  const PackedTable& packed_;
  Stepper stepper_;
  std::span<const InputToken> input_;
  const std::optional<RepairOptions>& options_;
  Detection detection_;
  MendedParse result_;
  std::vector<StateCode> stack_;
  std::size_t position_ = 0;
  std::size_t idle_steps_ = 0;
  int recovering_ = 0;
  bool is_over_ = false;

  // The mender's.
  std::deque<Edit> plan_;
  std::int64_t full_reserve_;
  std::int64_t reserve_;
  std::size_t last_failure_ = 0;
  std::size_t taken_ = 0;  // The tokens of the input that are handed on.
  std::size_t quiet_until_ = 0;
  std::size_t skipping_at_ = SIZE_MAX;
  Terminal previous_;
  bool has_ended_ = false;
};

}  // namespace

MendedParse parse_mending(const Grammar& grammar, const PackedTable& packed,
                          std::span<const InputToken> input,
                          const std::optional<RepairOptions>& options, Detection detection) {
  return MendingParser(grammar, packed, input, options, detection).run();
}

}  // namespace anoa
