#include "emit/python/python_regex.hpp"

#include <ranges>
#include <set>

#include "base/text.hpp"
#include "pattern/minimize.hpp"

// NOLINTBEGIN(misc-no-recursion): `PathWriter` bounds the length of its paths.
namespace anoa {
namespace {

/// Stands for a group, with its mark after it and then itself again. No other text has this byte.
constexpr char kMarkSign = '\x01';

std::string group_for(int mark) { return sformat("{0}{1}{0}", kMarkSign, mark); }

std::string byte_text(Byte byte) {
  return is_word_character(static_cast<char>(byte)) ? std::string(1, static_cast<char>(byte))
                                                    : sformat("\\x{:02x}", byte);
}

std::string class_text(const ByteSet& set) {
  if (set.count() == 1) return byte_text(set.first());
  std::string text = "[";
  for (const auto [first, last] : set.ranges())
    text += byte_text(first) + (first == last ? "" : '-' + byte_text(last));
  return text + ']';
}

std::string choice_of(const std::vector<std::string>& alternatives) {
  return alternatives.size() == 1 ? alternatives[0] : sformat("(?:{})", join(alternatives, "|"));
}

/// Keywords would each be a path of their own. So a literal counts as the pattern that matches it
/// too, and all other literals count as one.
struct Families {
  explicit Families(const Lexicon& lexicon) : dfa(lexicon.dfa), marks(lexicon.rules.size()) {
    IdVector<Goal, Goal> head(lexicon.rules.size());
    Goal first_sign;
    for (const Goal goal : lexicon.rules.ids()) {
      const TokenRule& rule = lexicon.rules[goal];
      if (rule.is_literal && !rule.shadows && !first_sign) first_sign = goal;
      head[goal] = !rule.is_literal ? goal : rule.shadows ? rule.shadows : first_sign;
      marks[goal] = static_cast<int>(goal.index()) + 1;
    }
    for (const Goal goal : lexicon.rules.ids()) {
      if (lexicon.rules[goal].is_literal) marks[head[goal]] = TokenRegex::kByText;
    }
    dfa.goals.clear();
    dfa.goals.finish_row();
    for (const Goal goal : lexicon.rules.ids()) dfa.goals.add_row({&goal, 1});
    for (const DfaState state : dfa.states()) {
      if (lexicon.dfa.accepts(state))
        dfa.outcome[state] = Outcome(head[lexicon.dfa.winner(state)].index() + 1);
    }
    dfa = minimize(dfa, *BitSet<Goal>(lexicon.rules.size()));
  }

  Dfa dfa;
  IdVector<Goal, int> marks;
};

/// State elimination, as in Kleene's construction. It can take exponential time, so it gives up.
class PathWriter {
 public:
  struct TooLarge : std::exception {};

  /// A byte outside `known` leaves the token to the tables.
  PathWriter(const Families& families, const ByteSet& known)
      : dfa_(families.dfa), marks_(families.marks), known_(known) {}

  /// The paths from `state` to `goal`, or with none to the end of a token, that avoid open states.
  std::string paths(DfaState state, DfaState goal) {
    constexpr std::size_t kDeepest = 40;
    if (open_.size() == kDeepest) throw TooLarge();
    open_.insert(state);
    const ByteSet loop = bytes_to(state, state);
    const std::string run = loop.empty() ? "" : class_text(loop) + '*';
    const std::vector<std::string> cycles = ways_on(state, state);
    std::vector<std::string> exits = ways_on(state, goal);
    open_.erase(state);
    if (const ByteSet unknown = dfa_.live_bytes(state) - known_; !goal && !unknown.empty())
      exits.push_back(class_text(unknown) + group_for(TokenRegex::kByTables));
    if (!goal && dfa_.accepts(state)) exits.push_back(group_for(marks_[dfa_.winner(state)]));
    const std::string rounds = cycles.empty() ? "" : sformat("(?:{}{})*", choice_of(cycles), run);
    return run + rounds + (exits.empty() ? "(?!)" : choice_of(exits));
  }

 private:
  ByteSet bytes_to(DfaState state, DfaState target) const {
    const auto move = std::ranges::find(dfa_.moves[state], target, &Dfa::Move::target);
    return move == dfa_.moves[state].end() ? ByteSet() : move->bytes & known_;
  }

  std::vector<std::string> ways_on(DfaState state, DfaState goal) {
    std::vector<std::string> ways;
    for (const auto& [target, bytes] : dfa_.moves[state]) {
      if (target == state || (bytes & known_).empty()) continue;
      if (target == goal) {
        ways.push_back(class_text(bytes & known_));
      } else if (!open_.contains(target) && leads_to(target, goal)) {
        ways.push_back(class_text(bytes & known_) + paths(target, goal));
      }
    }
    return ways;
  }

  bool leads_to(DfaState from, DfaState goal) {
    constexpr std::size_t kMostSteps = 2000;
    std::set<DfaState> seen{from};
    for (std::vector<DfaState> waiting{from}; !waiting.empty();) {
      if (++steps_ > kMostSteps) throw TooLarge();
      const DfaState state = waiting.back();
      waiting.pop_back();
      if (!goal && (dfa_.accepts(state) || !(dfa_.live_bytes(state) - known_).empty())) return true;
      for (const auto& [target, bytes] : dfa_.moves[state]) {
        if ((bytes & known_).empty()) continue;
        if (target == goal) return true;
        if (!open_.contains(target) && seen.insert(target).second) waiting.push_back(target);
      }
    }
    return false;
  }

  const Dfa& dfa_;
  const IdVector<Goal, int>& marks_;
  ByteSet known_;
  std::set<DfaState> open_;
  std::size_t steps_ = 0;
};

/// Nothing if even the paths through ASCII are too many.
std::optional<std::string> rest_of_token(const Families& families, DfaState state) {
  for (const ByteSet& known : {~ByteSet(), ByteSet::between(0, 0x7F)}) {
    try {
      return PathWriter(families, known).paths(state, DfaState());
    } catch (const PathWriter::TooLarge&) {
      continue;
    }
  }
  return std::nullopt;
}

/// Whether a move starts a run of blanks that can be passed in the same call as the next token.
bool is_plain_gap(const Lexicon& lexicon, const Families& families, const Dfa::Move& move) {
  const Goal goal = families.dfa.winner(move.target);
  if (!goal || families.marks[goal] == TokenRegex::kByText) return false;
  const TokenRule& rule = lexicon.rules[goal];
  const std::span<const Dfa::Move> moves = families.dfa.moves[move.target];
  const bool is_run =
      moves.size() == 1 && moves[0].target == move.target && moves[0].bytes == move.bytes;
  return (is_run || moves.empty()) && !rule.token && !rule.action && !rule.changes_mode() &&
         !rule.ends_line && !lexicon.has_line_starts && lexicon.externals.empty();
}

TokenRegex with_groups(std::string_view marked) {
  TokenRegex regex{.marks = {TokenRegex::kByTables}};
  bool is_mark = false;
  for (const std::string_view piece : split(marked, kMarkSign)) {
    regex.text += is_mark ? "()" : piece;
    if (is_mark) regex.marks.push_back(std::stoi(std::string(piece)));
    is_mark = !is_mark;
  }
  return regex;
}

/// Each group slows every match down. Paths that all end in the same mark can share one.
std::string with_one_group(const std::string& marked) {
  const std::vector<int> marks = with_groups(marked).marks;
  if (marks.size() < 3 ||
      std::ranges::count(marks | std::views::drop(1), marks[1]) + 1 != std::ssize(marks))
    return marked;
  return replace_all(marked, group_for(marks[1]), "") + group_for(marks[1]);
}

TokenRegex regex_of(const Lexicon& lexicon, const Families& families, Entry entry) {
  constexpr std::size_t kLongest = 20'000;
  const std::span<const Dfa::Move> all = families.dfa.moves[families.dfa.starts[entry]];
  std::vector<Dfa::Move> moves(all.begin(), all.end());
  const ByteSet ascii = ByteSet::between(0, 0x7F);
  std::ranges::stable_sort(moves, std::greater(),
                           [&](const Dfa::Move& move) { return (move.bytes & ascii).count(); });
  ByteSet gap;
  std::string alternatives;
  for (const Dfa::Move& move : moves) {
    if (is_plain_gap(lexicon, families, move)) {
      gap |= move.bytes;
    } else if (!(move.bytes & ascii).empty() && alternatives.size() < kLongest) {
      const std::optional<std::string> rest = rest_of_token(families, move.target);
      if (rest && rest->size() < kLongest)
        alternatives += class_text(move.bytes) + with_one_group(*rest) + '|';
    }
  }
  // Where no alternative matches, the last group is the first, which also means the tables.
  return with_groups(sformat("{}{}(?:{})", gap.empty() ? "" : class_text(gap) + '*',
                             group_for(TokenRegex::kByTables), alternatives));
}

}  // namespace

IdVector<Entry, TokenRegex> token_regexes(const Lexicon& lexicon) {
  const Families families(lexicon);
  IdVector<Entry, TokenRegex> regexes;
  for (const Entry entry : lexicon.dfa.starts.ids())
    regexes.push_back(regex_of(lexicon, families, entry));
  return regexes;
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
