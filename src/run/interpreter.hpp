// Parses as a generated deterministic parser does, recovery by `error` rules included.
#pragma once

#include <functional>

#include "grammar/derivation.hpp"
#include "run/runs.hpp"

namespace anoa {

struct Step {
  enum class Kind : std::uint8_t { shift, reduce, accept, error, pop, shift_error, discard, abort };
  struct Entry {
    Machine::Node node;
    Symbol symbol;
  };

  Kind kind;
  Rule rule;
  Machine::Node target;          // Of a shift or a reduction.
  std::span<const Entry> stack;  // Before the step.
  std::size_t position;          // Of the next token.
};

struct SyntaxError {
  std::size_t position;
  /// Exactly the tokens that the parser could have shifted there.
  std::vector<Terminal> expected;
};

struct Parse {
  Ending ending = Ending::rejected;
  Derivation tree;  // If it is accepted, perhaps after recovery.
  /// For each leaf of the tree, its position in the input, or `kNowhere` for the token `error`.
  std::vector<std::size_t> positions;
  std::vector<SyntaxError> errors;

  static constexpr std::size_t kNowhere = SIZE_MAX;
};

/// When an error is found: after the reductions that the table allows, or before any.
enum class Detection : std::uint8_t { by_table, at_once };

/// Where a cell has several actions, takes the first. The token `error` in the input is shifted as
/// any other.
Parse interpret(Machine& machine, std::span<const Terminal> input,
                Detection detection = Detection::by_table,
                const std::function<void(const Step&)>& observe = {});

/// Parses as `interpret` does, and calls `read` once for each token that it comes to.
void read_one_way(Machine& machine, const TokenReader& read, Detection detection);

/// Reports the steps of the one stack that makes `tree`, which is a parse of `input`.
void retrace(Machine& machine, const Derivation& tree, std::span<const Terminal> input,
             const std::function<void(const Step&)>& observe);

}  // namespace anoa
