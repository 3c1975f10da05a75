#include "selftest/pattern_trial.hpp"

#include "base/interner.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "pattern/direct_plan.hpp"
#include "pattern/minimize.hpp"
#include "pattern/naive.hpp"
#include "pattern/packed_dfa.hpp"
#include "pattern/subsets.hpp"

namespace anoa {
namespace {

constexpr std::string_view kSampleBytes("abc\n\0\xff", 6);

/// By Moore's method: states are told apart by their outcomes, then by their successors.
std::size_t count_distinct_states(const Dfa& dfa) {
  const std::string every_kind = std::string(kSampleBytes) + 'z';
  using Group = Id<struct GroupTag>;
  IdVector<DfaState, Group> group_of;
  for (const Outcome outcome : dfa.outcome) group_of.push_back(Group(outcome.index()));
  for (std::size_t count = 0;;) {
    Interner<Group, Group> groups;
    IdVector<DfaState, Group> finer;
    for (const DfaState state : dfa.states()) {
      std::vector<Group> signature{group_of[state]};
      for (const Byte byte : every_kind) signature.push_back(group_of[dfa.next(state, byte)]);
      finer.push_back(groups.intern(signature).first);
    }
    if (std::exchange(count, groups.size()) == groups.size()) return count;
    group_of = std::move(finer);
  }
}

bool packs_faithfully(const Dfa& dfa) {
  const ByteClasses classes(dfa);
  const PackedDfa packed = pack_dfa(dfa, classes);
  return std::ranges::all_of(dfa.states(), [&](DfaState state) {
    return std::ranges::all_of(kSampleBytes, [&](Byte byte) {
      return packed.next(state, classes.class_of.at(byte)) == dfa.next(state, byte);
    });
  });
}

bool plans_faithfully(const Dfa& dfa, std::size_t budget) {
  const std::vector<DirectState> plan = plan_direct_code(dfa, std::array{Entry(0)}, budget);
  const auto follows_dfa = [&](const DirectState& first, Byte byte) {
    const DfaState expected = byte == 0 ? kDeadState : dfa.next(first.state, byte);
    for (const DirectState* direct = &first;;) {
      const auto test = std::ranges::find_if(
          direct->tests, [&](const Dfa::Move& move) { return move.bytes.contains(byte); });
      if (test != direct->tests.end() || !direct->defers) {
        const bool may_fail = expected != kDeadState && !dfa.accepts(expected);
        return (test != direct->tests.end() ? test->target : direct->otherwise) == expected &&
               dfa.winner(direct->state) == dfa.winner(first.state) &&
               (direct->marks || !may_fail || !dfa.accepts(first.state));
      }
      const auto next = std::ranges::find(plan, direct->otherwise, &DirectState::state);
      if (next == plan.end() || next->defers) return false;
      direct = &*next;
    }
  };
  return std::ranges::all_of(plan, [&](const DirectState& direct) {
    return std::ranges::all_of(kSampleBytes, [&](Byte byte) { return follows_dfa(direct, byte); });
  });
}

class PatternTrial {
 public:
  explicit PatternTrial(std::uint64_t seed) : random_(seed) {
    constexpr std::size_t kEntries = 2;
    std::vector<std::pair<Entry, Goal>> members;
    const std::size_t count = random_.between(1, 6);
    can_decline_ = BitSet<Goal>(count);
    while (wanted_.size() < count) {
      const Wanted wanted{random_pattern(), random_.percent(20)};
      const Goal goal = nfa_.add(patterns_, wanted.pattern,
                                 wanted.is_reversed ? Direction::backwards : Direction::forwards);
      wanted_.push_back(wanted);
      if (random_.percent(40)) can_decline_->insert(goal);
      for (const Entry entry : IdRange<Entry>(kEntries)) {
        if (random_.percent(75)) members.emplace_back(entry, goal);
      }
    }
    entries_ = {kEntries, members};
  }

  std::optional<std::string> run() {
    constexpr std::size_t kTexts = 6;
    const Dfa dfa = minimize(determinize(patterns_, nfa_, entries_), *can_decline_);
    if (count_distinct_states(dfa) != dfa.outcome.size()) return "the DFA is not minimal";
    if (!packs_faithfully(dfa)) return "the packed rows differ from the DFA";
    if (!plans_faithfully(dfa, random_.between(1, 100)))
      return "the direct code differs from the DFA";
    for (std::size_t i = 0; i < kTexts; ++i) {
      std::string text(random_.below(12), 0);
      const std::string_view bytes =
          kSampleBytes.substr(0, random_.between(1, kSampleBytes.size()));
      std::ranges::generate(text, [&] { return random_.pick(bytes); });
      if (!agrees_on(dfa, text)) {
        return sformat("the DFA and the naive matcher differ on {}", c_string_literal(text));
      }
    }
    return std::nullopt;
  }

 private:
  struct Wanted {
    Pattern pattern;
    bool is_reversed;
  };

  /// Each step combines the latest patterns, so they nest.
  Pattern random_pattern() {
    std::vector<Pattern> made{random_bytes()};
    for (std::size_t steps = random_.below(7); steps > 0; --steps) {
      std::array parts{made.back(), random_.percent(70) ? random_bytes() : random_.pick(made)};
      if (random_.percent(50)) std::ranges::reverse(parts);
      const auto least = static_cast<std::uint32_t>(random_.below(3));
      const auto most = static_cast<std::uint32_t>(least + random_.below(2));
      const std::size_t kind = random_.below(10);
      const Pattern next =
          kind < 4 ? patterns_.sequence(std::span(parts).first(random_.percent(95) ? 2 : 0))
          : kind < 7
              ? patterns_.choice(parts)
              : patterns_.repetition(made.back(), {least, kind < 9 ? Bounds::kUnbounded : most});
      if (patterns_[next].size < kLargestPattern) made.push_back(next);
    }
    return made.back();
  }

  Pattern random_bytes() {
    ByteSet set = ByteSet::single(random_.pick(kSampleBytes.substr(0, 3)));
    while (random_.percent(30)) set.insert(random_.pick(kSampleBytes));
    return patterns_.bytes(random_.percent(15) ? ~set : set);
  }

  /// On every part of the text, and from every entry.
  bool agrees_on(const Dfa& dfa, const std::string& text) const {
    const std::string reversed(text.rbegin(), text.rend());
    const NaiveMatcher forwards(patterns_, text);
    const NaiveMatcher backwards(patterns_, reversed);
    const auto matching = [&](Entry entry, std::size_t begin, std::size_t end) {
      std::vector<Goal> goals;
      for (const Goal goal : entries_[entry]) {
        const auto [pattern, is_reversed] = wanted_[goal];
        if (is_reversed ? !backwards.matches(pattern, text.size() - end, text.size() - begin)
                        : !forwards.matches(pattern, begin, end)) {
          continue;
        }
        goals.push_back(goal);
        if (!can_decline_->contains(goal)) break;
      }
      return goals;
    };
    for (const Entry entry : entries_.ids()) {
      for (std::size_t begin = 0; begin <= text.size(); ++begin) {
        DfaState state = dfa.starts[entry];
        for (std::size_t end = begin; end <= text.size(); state = dfa.next(state, text[end++])) {
          if (!std::ranges::equal(dfa.goals[dfa.outcome[state]], matching(entry, begin, end))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  static constexpr std::uint32_t kLargestPattern = 24;

  Random random_;
  Patterns patterns_;
  Nfa nfa_;
  IdVector<Goal, Wanted> wanted_;
  BitSet<Goal> can_decline_;
  Jagged<Entry, Goal> entries_;
};

}  // namespace

std::optional<std::string> run_pattern_trial(std::uint64_t seed) {
  return PatternTrial(seed).run();
}

}  // namespace anoa
