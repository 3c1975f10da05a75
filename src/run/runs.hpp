// Runs a machine on an input, by backtracking where the table has several actions. That is slow
// but plainly right, so it serves as the oracle for other parsers.
#pragma once

#include "grammar/yields.hpp"
#include "run/machine.hpp"

namespace anoa {

enum class Ending : std::uint8_t { accepted, rejected, endless };

/// One sequence of actions on an input. After its last token, the end of input repeats for ever.
struct Run {
  std::vector<Action> steps;  // An accepted run's last one shifts the end of input.
  std::size_t shifted = 0;
  Ending ending = Ending::rejected;

  bool operator==(const Run&) const = default;
};

/// All runs on the input; a deterministic table has one. If they take more than `budget` steps in
/// all, the last counts as endless. The usual budget is ample for real grammars.
std::vector<Run> all_runs(Machine& machine, std::span<const Terminal> input, std::size_t budget);
std::vector<Run> all_runs(Machine& machine, std::span<const Terminal> input);

/// Whether two parsers did the same. `subject` may make more reductions than `reference` before it
/// rejects the same token. If the reference is endless, the result is true.
bool runs_agree(std::span<const Run> subject, std::span<const Run> reference);

/// The symbols on the stack just after the run has shifted `count` tokens.
std::vector<Symbol> stack_after(const Grammar& grammar, const Run& run,
                                std::span<const Terminal> input, std::size_t count);

/// A line for each step, and one for the ending.
std::string describe(const Grammar& grammar, const Run& run, std::span<const Terminal> input);

inline Terminal token_at(std::span<const Terminal> input, std::size_t position) {
  return position < input.size() ? input[position] : kEndOfInput;
}

}  // namespace anoa
