#include "scan/build_lexicon.hpp"

#include <set>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "pattern/minimize.hpp"
#include "pattern/subsets.hpp"

namespace anoa {
namespace {

class LexiconBuilder {
 public:
  LexiconBuilder(LexiconDraft draft, const Grammar& grammar, Diagnostics& diagnostics)
      : draft_(std::move(draft)),
        lexicon_(draft_.lexicon),
        rules_(lexicon_.rules),
        grammar_(grammar),
        diagnostics_(diagnostics) {}

  std::optional<Lexicon> build() && {
    close_preferences();
    if (diagnostics_.has_errors()) return std::nullopt;
    order_rules();
    read_patterns();
    if (diagnostics_.has_errors() || !make_automaton()) return std::nullopt;
    check_outcomes();
    link_fallbacks();
    if (diagnostics_.has_errors()) return std::nullopt;
    BitSet<Goal> can_decline(rules_.size());
    lexicon_.dfa = minimize(lexicon_.dfa, *can_decline);
    return std::move(lexicon_);
  }

 private:
  std::string name_of(const TokenRule& rule) const {
    return rule.token ? grammar_.name(rule.token) : "the skipped text";
  }

  /// Gives each token of a `%prefer` all those that it beats, directly or not.
  void close_preferences() {
    std::multimap<Terminal, Terminal> direct;
    for (const auto& [winner, loser, span] : draft_.preferences) direct.emplace(winner, loser);
    for (const auto& [winner, loser, span] : draft_.preferences) {
      std::set<Terminal>& beaten = beaten_[winner];
      for (std::vector<Terminal> waiting{loser}; !waiting.empty();) {
        const Terminal next = waiting.back();
        waiting.pop_back();
        if (!beaten.insert(next).second) continue;
        for (auto [edge, end] = direct.equal_range(next); edge != end; ++edge)
          waiting.push_back(edge->second);
      }
      if (!beaten.contains(winner)) continue;
      diagnostics_.error(span, sformat("this makes {} preferred to itself", grammar_.name(winner)));
      return;
    }
  }

  bool is_preferred(const TokenRule& winner, const TokenRule& loser) const {
    const auto beaten = beaten_.find(winner.token);
    return beaten != beaten_.end() && beaten->second.contains(loser.token);
  }

  /// Literals come first, unless a pattern is preferred to them. A token beats more than any that
  /// it beats.
  void order_rules() {
    std::set<Terminal> demoted;
    for (const TokenRule& rule : rules_) {
      const auto beaten = beaten_.find(rule.token);
      if (!rule.is_literal && beaten != beaten_.end())
        demoted.insert(beaten->second.begin(), beaten->second.end());
    }
    std::ranges::stable_sort(rules_, std::greater(), [&](const TokenRule& rule) {
      const auto beaten = beaten_.find(rule.token);
      return std::pair(rule.is_literal && !demoted.contains(rule.token),
                       beaten == beaten_.end() ? 0 : beaten->second.size());
    });
  }

  void read_patterns() {
    PatternReader reader(patterns_, draft_.definitions, lexicon_.is_utf8, diagnostics_);
    for (const auto& definition : draft_.definitions) reader.check(definition.first);
    std::vector<Pattern> wholes;
    std::uint64_t size = 0;
    for (TokenRule& rule : rules_) {
      const std::optional<AnchoredPattern> read =
          rule.is_literal ? AnchoredPattern{reader.literal(rule.text, rule.is_caseless)}
                          : reader.read({rule.text, rule.span.begin + 1});
      if (!read) continue;
      if (patterns_[read->pattern].length.least == 0) {
        diagnostics_.error(
            rule.span, sformat("this {} matches the empty string, so the scanner would not advance",
                               rule.is_literal ? "token" : "pattern"));
      }
      if (size += patterns_[read->pattern].size; size > 2 * kLargestTokenPattern) {
        diagnostics_.error(rule.span, sformat("with this one, the patterns have more than {} parts",
                                              2 * kLargestTokenPattern));
        return;
      }
      rule.starts_line = read->starts_line;
      rule.ends_line = read->ends_line;
      lexicon_.has_line_starts = lexicon_.has_line_starts || rule.starts_line;
      wholes.push_back(rule.ends_line ? patterns_.sequence(
                                            std::array{read->pattern, reader.literal("\n", false)})
                                      : read->pattern);
    }
    for (const Pattern whole : wholes) nfa_.add(patterns_, whole);
  }

  bool make_automaton() {
    std::vector<std::pair<Entry, Goal>> members;
    for (const Goal goal : rules_.ids()) {
      for (const Mode mode : rules_[goal].modes) {
        if (!rules_[goal].starts_line) members.emplace_back(lexicon_.entry(mode, false), goal);
        if (lexicon_.has_line_starts) members.emplace_back(lexicon_.entry(mode, true), goal);
      }
    }
    try {
      lexicon_.dfa = determinize(
          patterns_, nfa_, {lexicon_.entry(Mode(lexicon_.modes.size()), false).index(), members});
    } catch (const DfaTooLarge& excess) {
      diagnostics_.error(
          rules_[excess.culprit].span,
          sformat("this pattern makes the automaton too large: it was not finished at {} states. A "
                  "count after a loop does that, as in [ab]*a[ab]{{30}}",
                  excess.built));
      return false;
    }
    return true;
  }

  bool is_settled(const TokenRule& winner, const TokenRule& loser) const {
    const bool are_alike = winner.token == loser.token && winner.pops == loser.pops &&
                           winner.push == loser.push && winner.action == loser.action;
    return are_alike || (winner.is_literal && !loser.is_literal) || is_preferred(winner, loser);
  }

  void report_tie(const TokenRule& first, const TokenRule& second, std::string_view text) {
    const bool can_prefer = first.token && second.token && first.token != second.token;
    const std::string both = first.token == second.token
                                 ? "two patterns"
                                 : sformat("{} and {}", name_of(first), name_of(second));
    diagnostics_
        .error(second.span,
               sformat("{} both match {}; {}change one of them", both, quoted_sample(text),
                       can_prefer ? "settle the tie with %prefer, or " : ""))
        .note(first.span, "the other is here");
  }

  void check_outcomes() {
    const Dfa& dfa = lexicon_.dfa;
    const auto all_entries = dfa.starts.ids();
    const std::vector<Entry> entries(all_entries.begin(), all_entries.end());
    const ShortestTexts texts(dfa, entries);
    IdVector<Goal, bool> wins(rules_.size());
    IdVector<Goal, Goal> rival(rules_.size());
    IdVector<Outcome, bool> is_seen(dfa.goals.size());
    std::set<Goal> tied;
    for (const DfaState state : texts.reached()) {
      if (!dfa.accepts(state) || is_seen[dfa.outcome[state]]) continue;
      is_seen[dfa.outcome[state]] = true;
      const Goal winner = dfa.winner(state);
      wins[winner] = true;
      for (const Goal loser : dfa.goals[dfa.outcome[state]].subspan(1)) {
        rival[loser] = winner;
        losers_.emplace(winner, loser);
        if (rules_[winner].is_literal && !rules_[loser].is_literal && !rules_[winner].shadows)
          rules_[winner].shadows = loser;
        if (!is_settled(rules_[winner], rules_[loser]) && tied.insert(loser).second) {
          report_tie(rules_[winner], rules_[loser], texts.text_of(state));
        }
      }
    }
    for (const Goal goal : rules_.ids()) {
      const auto stands_in = [&](const LexiconDraft::Pair& pair) {
        return pair.second == rules_[goal].token;
      };
      if (wins[goal] || tied.contains(goal) || std::ranges::any_of(draft_.fallbacks, stands_in))
        continue;
      Diagnostic& warning = diagnostics_.warn(
          Warning::other, rules_[goal].span,
          sformat("this can never be matched: {}",
                  rival[goal] ? "other tokens win on each of its texts" : "no text fits it"));
      if (rival[goal]) warning.note(rules_[rival[goal]].span, "this is one of them");
    }
  }

  /// Of the rules of the token that stands in, one that matches the keyword is the best.
  void link_fallbacks() {
    std::multimap<Terminal, Goal> goals;
    for (const Goal goal : rules_.ids()) goals.emplace(rules_[goal].token, goal);
    for (const auto& [keyword, name, span] : draft_.fallbacks) {
      const auto [first, end] = goals.equal_range(name);
      if (first == end || !goals.contains(keyword)) {
        diagnostics_.error(
            span, sformat("%fallback needs tokens that the scanner matches, and {} has no pattern",
                          grammar_.name(first == end ? name : keyword)));
        continue;
      }
      for (auto [soft, last] = goals.equal_range(keyword); soft != last; ++soft) {
        const Goal goal = soft->second;
        const auto fitting = std::find_if(
            first, end, [&](const auto& entry) { return losers_.contains({goal, entry.second}); });
        rules_[goal].fallback = (fitting == end ? first : fitting)->second;
      }
    }
  }

  LexiconDraft draft_;
  Lexicon& lexicon_;
  IdVector<Goal, TokenRule>& rules_;
  const Grammar& grammar_;
  Diagnostics& diagnostics_;
  Patterns patterns_;
  Nfa nfa_;
  std::map<Terminal, std::set<Terminal>> beaten_;
  std::set<std::pair<Goal, Goal>> losers_;  // A winner, and one that matches a text of it too.
};

}  // namespace

std::optional<Lexicon> build_lexicon(LexiconDraft draft, const Grammar& grammar,
                                     Diagnostics& diagnostics) {
  return LexiconBuilder(std::move(draft), grammar, diagnostics).build();
}

}  // namespace anoa
