// Parses as a generated parser with `parse.repair` or `api.tree` does. It is their oracle.
//
// A *mender* stands between the scanner and the parser, and hands on only tokens that the parser
// can shift. So no action runs on account of a wrong token, and the parser itself needs no change.
#pragma once

#include "run/interpreter.hpp"
#include "run/repair.hpp"

namespace anoa {

struct RepairOptions {
  std::vector<Terminal> insertable;
  std::size_t distance = repair::kDefaultDistance;
  std::size_t budget = repair::kDefaultBudget;
};

struct MendedParse {
  struct Event {
    /// The mender drops a token, and an `error` rule discards one.
    enum class Kind : std::uint8_t { shift, insert, drop, discard, reduce, pop, shift_error };
    Kind kind;
    std::size_t position;  // Of the token, or else of the next one.
    Terminal token = {};
    Rule rule = {};
  };
  struct Error {
    std::size_t position;
    Terminal token;
    std::vector<Edit> edits;
    /// Only where the mender has left the error to the parser.
    std::optional<std::vector<Terminal>> expected = {};
  };

  std::vector<Event> events;  // Each token but the end of input has one.
  std::vector<Error> errors;  // Those that are reported.
  bool is_accepted = false;   // Perhaps after repairs.
};

/// `input` ends in the end of input. Without `options`, only `error` rules recover. Throws
/// `Failure` if the parser loops.
MendedParse parse_mending(const Grammar& grammar, const PackedTable& packed,
                          std::span<const InputToken> input,
                          const std::optional<RepairOptions>& options,
                          Detection detection = Detection::by_table);

}  // namespace anoa
