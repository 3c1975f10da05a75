#include "scan/text_scanner.hpp"

#include "base/text.hpp"

namespace anoa {

TextScanner::TextScanner(const Lexicon& lexicon, std::string_view text)
    : lexicon_(&lexicon),
      text_(text),
      first_(lexicon.is_utf8 && text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0),
      at_(first_) {}

ScannedToken TextScanner::at_end() {
  const Mode last_mode = mode();
  const std::optional<std::size_t> opening =
      frames_.empty() ? std::nullopt : frames_.back().opening;
  if (!opening) return {kEndOfInput, at_, at_, last_mode};
  frames_.clear();
  return {kUndefinedToken, *opening, at_, last_mode};
}

/// One byte, with the continuation bytes that follow it.
std::size_t TextScanner::length_of_unmatched() const {
  const auto byte = [&](std::size_t ahead) { return static_cast<Byte>(text_[at_ + ahead]); };
  std::size_t length = 1;
  if (!lexicon_->is_utf8 || byte(0) < 0x80) return length;
  while (at_ + length < text_.size() && (byte(length) & 0xC0) == 0x80) ++length;
  return length;
}

ScannedToken TextScanner::step(const CanTake& can_take) {
  if (at_ == text_.size()) return at_end();
  const Dfa& dfa = lexicon_->dfa;
  ScannedToken token{kUndefinedToken, at_, at_, mode()};
  Goal goal;
  DfaState state = dfa.starts[lexicon_->entry(mode(), at_ == first_ || text_[at_ - 1] == '\n')];
  for (std::size_t end = at_; end < text_.size() && state != kDeadState;) {
    state = dfa.next(state, static_cast<Byte>(text_[end++]));
    if (!dfa.accepts(state)) continue;
    goal = dfa.winner(state);
    token.end = end;
  }
  if (!goal) {
    token.end = at_ += length_of_unmatched();
    return token;
  }
  const TokenRule* rule = &lexicon_->rules[goal];
  if (rule->ends_line) --token.end;
  if (rule->fallback && !can_take(rule->token)) rule = &lexicon_->rules[rule->fallback];
  if (rule->pops && !frames_.empty()) frames_.pop_back();
  if (rule->push) frames_.push_back({rule->push, rule->token ? std::nullopt : std::optional(at_)});
  at_ = token.end;
  token.terminal = rule->token;
  return token;
}

ScannedToken TextScanner::next(const CanTake& can_take) {
  ScannedToken token = step(can_take);
  while (!token.terminal) token = step(can_take);
  return token;
}

}  // namespace anoa
