// Why a table has its conflicts. Each is decided by itself, and those with one cause form a group.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "grammar/derivation.hpp"
#include "grammar/yields.hpp"
#include "lr/build.hpp"

namespace anoa {

enum class Diagnosis : std::uint8_t {
  ambiguous,  // One string has a derivation for each action.
  merge,      // No prefix allows both actions, so canonical LR(1) has no such conflict.
  undecided,  // Some prefix allows both, and no ambiguity was found.
  lookahead,  // Some prefix allows both, but no whole input does.
};

/// What tells the two actions of a conflict apart.
struct Lookahead {
  std::optional<std::size_t> tokens;  // So many suffice. None if no fixed number was found.
};

/// Two actions of one cell. A shift comes first.
struct Conflict {
  State state;
  Terminal terminal;
  std::array<Action, 2> actions;
};

/// A derivation in which one of the two actions is right.
struct Reading {
  Item item;  // The item that calls for the action.
  Derivation tree;
  std::size_t position = 0;  // How many leaves stand before the conflict.
};

/// A sentence, and what the parser was seen to do with it.
struct Example {
  Sentence tokens;
  std::size_t position = 0;
  bool meets_conflict = false;  // Precedence or another conflict can lead the parser elsewhere.
  bool accepted = false;
};

struct Explanation {
  Diagnosis diagnosis = Diagnosis::undecided;
  /// The readings and the example are those of the first conflict.
  std::vector<Conflict> conflicts;
  std::array<Reading, 2> readings;
  /// A sentence that needs the action which the parser does not take. None if even the shortest is
  /// too long to show.
  std::optional<Example> example;
  std::optional<Method> removed_by;  // For `merge`.
  Lookahead lookahead;               // For that diagnosis.
  /// A sentence that the parser rejects, and would accept if it tried both actions here.
  std::optional<Sentence> lost;
  std::size_t number = 0;  // From 1. A choice that precedence made has none.
  /// Whole lines, which the driver adds. A fix is an edit that was tried on a copy of the grammar.
  std::string fix;
  std::string advice;
};

/// Whether the conflict is about an operand between two operators: the rule ends with a symbol
/// that begins a rule in which the terminal, or a nonterminal that starts with it, comes next.
bool is_operator_conflict(const Table& table, const Conflict& conflict);

/// Covers every cell that precedence left in conflict. `options` are those of `table`.
std::vector<Explanation> explain_conflicts(const Table& table, const TableOptions& options);

/// Covers the choices between a terminal and a rule that precedence made, and that are `wanted`.
std::vector<Explanation> explain_decisions(const Table& table, const TableOptions& options,
                                           const std::function<bool(Terminal, Rule)>& wanted);

}  // namespace anoa
