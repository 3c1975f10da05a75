#include "scan/lexicon_diff.hpp"

#include <set>

#include "base/text.hpp"

namespace anoa {
namespace {

class LexiconWalk {
 public:
  LexiconWalk(std::array<const Lexicon*, 2> lexicons, const TokenNamer& name_of)
      : lexicons_(lexicons), name_of_(name_of) {}

  std::optional<ScanningDifference> walk() && {
    enter({kInitialMode, kInitialMode});
    for (std::size_t next = 0; next < visits_.size(); ++next) {
      const Visit visit = visits_[next];
      const std::array meanings{meaning_of(0, visit.states[0]), meaning_of(1, visit.states[1])};
      if (meanings[0] != meanings[1])
        return ScanningDifference{text_of(next), lexicons_[1]->modes[visit.mode], meanings};
      if (const std::array rules{rule_of(0, visit.states[0]), rule_of(1, visit.states[1])};
          rules[0] != nullptr && rules[0]->push)
        enter({rules[0]->push, rules[1]->push});
      // Control characters come last, so that the text is easy to read.
      for (std::size_t count = 0; count < kByteCount; ++count) {
        const auto byte = static_cast<Byte>(count + ' ');
        add({{lexicons_[0]->dfa.next(visit.states[0], byte),
              lexicons_[1]->dfa.next(visit.states[1], byte)},
             visit.mode,
             next,
             byte});
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kNoVisit = SIZE_MAX;
  struct Visit {
    std::array<DfaState, 2> states;
    Mode mode;
    std::size_t previous = kNoVisit;
    Byte byte = 0;
  };

  void add(const Visit& visit) {
    if (seen_.insert(visit.states).second) visits_.push_back(visit);
  }

  void enter(std::array<Mode, 2> modes) {
    const auto& [before, after] = lexicons_;
    for (const bool starts_line : {true, false})
      add({{before->dfa.starts[before->entry(modes[0], starts_line)],
            after->dfa.starts[after->entry(modes[1], starts_line)]},
           modes[1]});
  }

  const TokenRule* rule_of(std::size_t side, DfaState state) const {
    const Lexicon& lexicon = *lexicons_.at(side);
    return lexicon.dfa.accepts(state) ? &lexicon.rules[lexicon.dfa.winner(state)] : nullptr;
  }

  std::string meaning_of(std::size_t side, DfaState state) const {
    const TokenRule* rule = rule_of(side, state);
    if (rule == nullptr) return "no token";
    const Terminal fallback =
        rule->fallback ? lexicons_.at(side)->rules[rule->fallback].token : Terminal();
    return sformat("{}{}{}{}{}",
                   rule->token ? "the token " + name_of_(side, rule->token) : "skipped",
                   fallback ? " or " + name_of_(side, fallback) : "",
                   rule->ends_line ? " before a newline" : "", rule->pops ? " with %pop" : "",
                   rule->push ? " with %push" : "");
  }

  std::string text_of(std::size_t visit) const {
    std::string text;
    for (; visits_[visit].previous != kNoVisit; visit = visits_[visit].previous)
      text += static_cast<char>(visits_[visit].byte);
    std::ranges::reverse(text);
    return text;
  }

  std::array<const Lexicon*, 2> lexicons_;
  const TokenNamer& name_of_;
  std::vector<Visit> visits_;
  std::set<std::array<DfaState, 2>> seen_;
};

}  // namespace

std::optional<ScanningDifference> diff_lexicons(std::array<const Lexicon*, 2> lexicons,
                                                const TokenNamer& name_of) {
  return LexiconWalk(lexicons, name_of).walk();
}

}  // namespace anoa
