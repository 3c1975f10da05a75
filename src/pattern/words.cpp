#include "pattern/words.hpp"

#include <bit>

namespace anoa {
namespace {

constexpr std::size_t kFewestKeywords = 4;
constexpr std::size_t kMostKeywords = 4000;
constexpr std::size_t kLongestKeyword = 64;
constexpr std::size_t kMostProbes = 8;

class WordPlanner {
 public:
  WordPlanner(const Dfa& dfa, Entry entry)
      : dfa_(dfa),
        start_(dfa.starts[entry]),
        is_within_(dfa.outcome.size()),
        leads_to_keyword_(dfa.outcome.size()) {}

  std::optional<WordPlan> plan() && {
    if (!find_names()) return std::nullopt;
    for (const Dfa::Move& move : dfa_.moves[start_]) {
      if (!(move.bytes & plan_.parts).empty() && add_states_from(move.target))
        plan_.firsts |= move.bytes & plan_.parts;
    }
    describe_states();
    if (!list_keywords() || plan_.keywords.size() < kFewestKeywords || !fill_slots())
      return std::nullopt;
    return std::move(plan_);
  }

 private:
  /// A long run of one letter is no keyword, so it ends in the loop of names.
  bool find_names() {
    DfaState state = start_;
    for (std::size_t length = 0; length <= kLongestKeyword; ++length) state = dfa_.next(state, 'q');
    for (const Dfa::Move& move : dfa_.moves[state]) {
      if (move.target == state) plan_.parts = move.bytes & ByteSet::between(1, 0x7F);
    }
    plan_.name = dfa_.winner(state);
    return plan_.name && !plan_.parts.empty();
  }

  /// Adds the states that parts lead to, if each of them accepts and goes on with every part.
  bool add_states_from(DfaState first) {
    const std::size_t known = within_.size();
    const auto add = [&](DfaState state) {
      if (!is_within_[state]) within_.push_back(state);
      is_within_[state] = true;
    };
    add(first);
    for (std::size_t at = known; at < within_.size(); ++at) {
      const DfaState state = within_[at];
      if (!dfa_.accepts(state) || !(plan_.parts - dfa_.live_bytes(state)).empty()) {
        for (; within_.size() > known; within_.pop_back()) is_within_[within_.back()] = false;
        return false;
      }
      for (const Dfa::Move& move : dfa_.moves[state]) {
        if (!(move.bytes & plan_.parts).empty()) add(move.target);
      }
    }
    return true;
  }

  void describe_states() {
    const auto is_caseless = [&](const Dfa::Move& move) {
      return move.bytes == move.bytes.in_both_cases();
    };
    plan_.ignores_case = std::ranges::all_of(dfa_.moves[start_], [&](const Dfa::Move& move) {
      return (move.bytes & plan_.firsts).empty() || is_caseless(move);
    });
    std::vector<std::pair<DfaState, DfaState>> arrivals;
    std::vector<DfaState> waiting;
    for (const DfaState state : within_) {
      plan_.extenders |= dfa_.live_bytes(state) - plan_.parts;
      plan_.ignores_case =
          plan_.ignores_case && std::ranges::all_of(dfa_.moves[state], is_caseless);
      if (dfa_.winner(state) != plan_.name) waiting.push_back(state);
      for (const Dfa::Move& move : dfa_.moves[state]) {
        if (!(move.bytes & plan_.parts).empty()) arrivals.emplace_back(move.target, state);
      }
    }
    const Jagged<DfaState, DfaState> sources(dfa_.outcome.size(), arrivals);
    while (!waiting.empty()) {
      const DfaState state = waiting.back();
      waiting.pop_back();
      if (leads_to_keyword_[state]) continue;
      leads_to_keyword_[state] = true;
      waiting.insert(waiting.end(), sources[state].begin(), sources[state].end());
    }
  }

  /// False if they are too many or too long, as those of a second pattern with a loop are.
  bool list_keywords() {
    const ByteSet capitals = plan_.ignores_case ? ByteSet::between('A', 'Z') : ByteSet();
    std::vector<std::pair<DfaState, std::string>> waiting{{start_, ""}};
    while (!waiting.empty()) {
      const auto [state, text] = std::move(waiting.back());
      waiting.pop_back();
      if (!text.empty() && dfa_.winner(state) != plan_.name)
        plan_.keywords.push_back({text, dfa_.winner(state)});
      if (text.size() > kLongestKeyword || plan_.keywords.size() > kMostKeywords) return false;
      const ByteSet allowed = (text.empty() ? plan_.firsts : plan_.parts) - capitals;
      for (const Dfa::Move& move : dfa_.moves[state]) {
        if (!leads_to_keyword_[move.target]) continue;
        for (const Byte byte : (move.bytes & allowed).members())
          waiting.emplace_back(move.target, text + static_cast<char>(byte));
      }
    }
    return true;
  }

  /// A sparse table, so that most names meet a free slot at once.
  bool fill_slots() {
    constexpr std::uint32_t kGoldenRatio = 0x9E3779B1;
    constexpr std::uint32_t kTries = 32;
    plan_.shift = 32 - static_cast<int>(std::bit_width(plan_.keywords.size()) + 3);
    std::pair<std::size_t, std::uint32_t> best{SIZE_MAX, 0};
    for (std::uint32_t odd = 1; odd < 2 * kTries; odd += 2)
      best = std::min(best, {misses_with(kGoldenRatio * odd), kGoldenRatio * odd});
    return misses_with(best.second) != SIZE_MAX;
  }

  /// Fills the slots, and counts the probes that met another keyword.
  std::size_t misses_with(std::uint32_t multiplier) {
    plan_.multiplier = multiplier;
    plan_.slots.assign((std::size_t{1} << (32 - plan_.shift)) + kMostProbes, 0);
    std::size_t misses = 0;
    std::uint32_t number = 0;
    for (const WordPlan::Keyword& keyword : plan_.keywords) {
      const std::size_t first = plan_.first_slot(keyword.text);
      std::size_t slot = first;
      for (; plan_.slots[slot] != 0; ++misses) {
        if (++slot == first + kMostProbes) return SIZE_MAX;
      }
      plan_.slots[slot] = ++number;
    }
    return misses;
  }

  const Dfa& dfa_;
  DfaState start_;
  WordPlan plan_;
  std::vector<DfaState> within_;  // The states that some word leads to.
  IdVector<DfaState, bool> is_within_;
  IdVector<DfaState, bool> leads_to_keyword_;
};

}  // namespace

std::size_t WordPlan::first_slot(std::string_view word) const {
  const auto byte = [&](std::size_t at) { return std::uint32_t{static_cast<Byte>(word[at])}; };
  const auto size = static_cast<std::uint32_t>(word.size());
  const std::uint32_t sample =
      byte(0) | byte(size / 4) << 8 | byte(size / 2) << 16 | byte(size - 1) << 24;
  return (((sample | 0x20202020) + (size << 5)) * multiplier) >> shift;
}

std::optional<WordPlan> plan_words(const Dfa& dfa, Entry entry) {
  return WordPlanner(dfa, entry).plan();
}

}  // namespace anoa
