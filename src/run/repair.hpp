// The search for a cheapest repair of a syntax error: CPCT+ (Diekmann and Tratt, "Don't Panic!
// Better, Fewer, Syntax Errors for LR Parsers", 2020). It defines what generated parsers do, to the
// step, so that every language gives the same repair.
#pragma once

#include <optional>

#include "grammar/repair_rules.hpp"
#include "run/trial_stack.hpp"

namespace anoa {

struct InputToken {
  Terminal terminal;
  Terminal keyword = {};  // A soft keyword, which the token is wherever the parser can take that.
};

struct Edit {
  enum class Action : std::uint8_t { keep, insert, remove };
  Action action;
  Terminal token;
  bool operator==(const Edit&) const = default;
};

/// `window` starts with the token that `stack` cannot shift, and `previous` was shifted last. The
/// search ends once `stepper.steps` reaches `last_step`. A repair ends in a deletion, or in an
/// insertion and the token after it. It is empty if none is found.
std::vector<Edit> find_repair(Stepper& stepper, std::span<const StateCode> stack,
                              std::span<const InputToken> window, Terminal previous,
                              std::span<const Terminal> insertable, std::int64_t last_step);

}  // namespace anoa
