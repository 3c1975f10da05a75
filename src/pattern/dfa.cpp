#include "pattern/dfa.hpp"

#include "base/interner.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

/// The member that reads best in a message.
Byte plainest_of(const ByteSet& set) {
  for (const ByteRange range : {ByteRange{'a', 'z'}, {'0', '9'}, {'A', 'Z'}, {'!', '~'}}) {
    const ByteSet plain = set & ByteSet::between(range.first, range.last);
    if (!plain.empty()) return plain.first();
  }
  return set.contains(' ') ? ' ' : set.first();
}

}  // namespace

DfaState Dfa::next(DfaState state, Byte byte) const {
  for (const Move& move : moves[state]) {
    if (move.bytes.contains(byte)) return move.target;
  }
  return kDeadState;
}

ByteSet Dfa::live_bytes(DfaState state) const {
  ByteSet bytes;
  for (const Move& move : moves[state]) bytes |= move.bytes;
  return bytes;
}

ByteSet Dfa::differences(DfaState first, DfaState second) const {
  ByteSet bytes = live_bytes(first) | live_bytes(second);
  for (const Move& move : moves[first]) {
    const auto same = std::ranges::find(moves[second], move.target, &Move::target);
    if (same != moves[second].end()) bytes = bytes - (move.bytes & same->bytes);
  }
  return bytes;
}

DfaState Dfa::commonest_target(DfaState state) const {
  if (is_final(state)) return kDeadState;
  return std::ranges::max(moves[state], {}, [](const Move& move) { return move.bytes.count(); })
      .target;
}

void add_move(std::vector<Dfa::Move>& moves, const Dfa::Move& move) {
  if (move.target == kDeadState) return;
  const auto known = std::ranges::find(moves, move.target, &Dfa::Move::target);
  if (known == moves.end()) return moves.push_back(move);
  known->bytes |= move.bytes;
}

ByteClasses::ByteClasses(const Dfa& dfa) {
  std::vector<ByteSet> classes{~ByteSet()};
  Interner<Id<ByteSet>, ByteSet> seen;
  for (const Dfa::Move& move : dfa.moves.values()) {
    if (seen.intern({&move.bytes, 1}).second) refine(classes, move.bytes);
  }
  std::ranges::sort(classes, {}, &ByteSet::first);
  for (const ByteSet& bytes : classes) {
    firsts.insert(bytes.first());
    const ByteClass added = bytes_of.push_back(bytes);
    for (const Byte byte : bytes.members()) class_of.at(byte) = added;
  }
}

std::vector<ByteClass> ByteClasses::within(const ByteSet& bytes) const {
  std::vector<ByteClass> classes;
  for (const Byte byte : (bytes & firsts).members()) classes.push_back(class_of.at(byte));
  return classes;
}

ShortestTexts::ShortestTexts(const Dfa& dfa, std::span<const Entry> entries)
    : steps_(dfa.outcome.size()) {
  const auto step_from = [&](DfaState state, Step step) {
    for (const Dfa::Move& move : dfa.moves[state]) {
      if (steps_[move.target].entry) continue;
      steps_[move.target] = {step.entry, step.from, &move.bytes};
      reached_.push_back(move.target);
    }
  };
  for (const Entry entry : entries) step_from(dfa.starts[entry], {entry});
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t i = 0; i < reached_.size(); ++i) {
    step_from(reached_[i], {steps_[reached_[i]].entry, reached_[i]});
  }
}

std::string ShortestTexts::text_of(DfaState state) const {
  std::string text;
  for (; state; state = steps_[state].from) {
    text += static_cast<char>(plainest_of(*steps_[state].bytes));
  }
  std::ranges::reverse(text);
  return text;
}

std::string quoted_sample(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string quoted = "\"";
  for (const char c : text.substr(0, kLongest)) {
    if (c == '\n' || c == '\t') {
      quoted += c == '\n' ? "\\n" : "\\t";
    } else if (c < ' ' || c > '~') {
      quoted += sformat("\\x{:02x}", static_cast<Byte>(c));
    } else {
      quoted += sformat("{}{}", c == '"' || c == '\\' ? "\\" : "", c);
    }
  }
  return quoted + (text.size() > kLongest ? "\"..." : "\"");
}

}  // namespace anoa
