#include "pattern/dfa.hpp"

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

bool Dfa::is_final(DfaState state) const {
  return std::ranges::all_of(row(state), [](DfaState target) { return target == kDeadState; });
}

std::vector<Dfa::Move> Dfa::moves(DfaState state) const {
  std::vector<Move> moves;
  for (const ByteClass byte_class : bytes_of.ids()) {
    const DfaState target = row(state)[byte_class.index()];
    if (target == kDeadState) continue;
    auto move = std::ranges::find(moves, target, &Move::target);
    if (move == moves.end()) move = moves.insert(move, {target});
    move->bytes |= bytes_of[byte_class];
  }
  return moves;
}

ShortestTexts::ShortestTexts(const Dfa& dfa, std::span<const Entry> entries)
    : steps_(dfa.outcome.size()) {
  std::vector<Byte> examples;
  for (const ByteSet& bytes : dfa.bytes_of) examples.push_back(plainest_of(bytes));
  std::ranges::stable_partition(examples, [](Byte byte) { return byte > ' ' && byte <= '~'; });
  const auto step_from = [&](DfaState state, Step step) {
    for (const Byte byte : examples) {
      const DfaState target = dfa.next(state, byte);
      if (target == kDeadState || steps_[target].entry) continue;
      steps_[target] = {step.entry, step.from, byte};
      reached_.push_back(target);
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
  for (; state; state = steps_[state].from) text += static_cast<char>(steps_[state].byte);
  std::ranges::reverse(text);
  return text;
}

}  // namespace anoa
