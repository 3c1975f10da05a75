#include "scan/speller.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

constexpr std::size_t kMostSamples = 8;

bool takes_all(Terminal /*keyword*/) { return true; }

/// Lower is better: a blank for skipped text, and otherwise what can be read.
std::pair<bool, std::size_t> oddness(const std::string& text) {
  const bool is_plain = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
  return {!is_plain && text != "\n", text == " " ? 0 : text.size()};
}

}  // namespace

TokenSpeller::TokenSpeller(const Lexicon& lexicon) : lexicon_(lexicon) {
  const Dfa& dfa = lexicon.dfa;
  for (const Mode mode : lexicon.modes.ids()) {
    const std::array entries{lexicon.entry(mode, false), lexicon.entry(mode, true)};
    const auto add = [&](const TokenRule& rule, std::string text) {
      std::vector<std::string>& known = samples_[{mode, rule.token}];
      if (known.size() < kMostSamples && std::ranges::count(known, text) == 0)
        known.push_back(std::move(text));
    };
    for (const TokenRule& rule : lexicon.rules) {
      if (rule.is_literal && std::ranges::count(rule.modes, mode) > 0) add(rule, rule.text);
    }
    // One state may take all blanks, and has just one shortest text.
    for (const char blank : {' ', '\n'}) {
      const Goal goal = dfa.winner(dfa.next(dfa.starts[entries[0]], static_cast<Byte>(blank)));
      if (goal && !lexicon.rules[goal].token) add(lexicon.rules[goal], std::string(1, blank));
    }
    const ShortestTexts texts(dfa, entries);
    for (const DfaState state : texts.reached()) {
      if (dfa.accepts(state) && !lexicon.rules[dfa.winner(state)].is_literal)
        add(lexicon.rules[dfa.winner(state)], texts.text_of(state));
    }
  }
  for (auto& entry : samples_) std::ranges::stable_sort(entry.second, {}, oddness);
}

std::span<const std::string> TokenSpeller::samples(Mode mode, Terminal terminal) const {
  const auto found = samples_.find({mode, terminal});
  return found == samples_.end() ? std::span<const std::string>() : found->second;
}

/// Adds `token` so that `last`, which `before_last` is about to read, stays as it is.
bool TokenSpeller::extend(Spelling& spelling, TextScanner& before_last, Terminal last,
                          Terminal token) const {
  std::string& text = spelling.text;
  const std::size_t length = text.size();
  before_last.continue_in(text);
  TextScanner after_last = before_last;
  if (last) after_last.next(takes_all);
  const std::span<const std::string> gaps = samples(after_last.mode(), Terminal());
  std::vector<std::string_view> separators(gaps.begin(), gaps.end());
  separators.insert(
      last && !gaps.empty() && gaps[0] == " " ? separators.begin() + 1 : separators.begin(), "");
  for (const std::string_view separator : separators) {
    // Skipped text can change the mode.
    for (const Mode mode : lexicon_.modes.ids()) {
      for (const std::string& sample : samples(mode, token)) {
        text.resize(length);
        text.append(separator).append(sample);
        TextScanner before = before_last;
        before.continue_in(text);
        if (last && before.next(takes_all).terminal != last) continue;
        const ScannedToken scanned = TextScanner(before).next(takes_all);
        if (scanned.terminal != token || scanned.begin < length || scanned.end + 1 < text.size())
          continue;
        spelling.starts.push_back(scanned.begin);
        before_last = std::move(before);
        return true;
      }
    }
  }
  return false;
}

std::optional<TokenSpeller::Spelling> TokenSpeller::spell(std::span<const Terminal> tokens) const {
  Spelling spelling;
  TextScanner before_last(lexicon_, "");
  Terminal last;
  for (const Terminal token : tokens) {
    if (!extend(spelling, before_last, last, token)) return std::nullopt;
    last = token;
  }
  // A token can reach over several of those that follow it.
  TextScanner whole(lexicon_, spelling.text);
  const auto is_next = [&](Terminal token) { return whole.next(takes_all).terminal == token; };
  if (!std::ranges::all_of(tokens, is_next) || !is_next(kEndOfInput)) return std::nullopt;
  return spelling;
}

}  // namespace anoa
