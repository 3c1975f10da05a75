// Reads rules, with their shorthand. An error in an alternative damages only that alternative.
#pragma once

#include "syntax/token_cursor.hpp"

namespace anoa {

/// How deep groups, calls and suffixes can be within one another.
inline constexpr std::size_t kDeepestShorthand = 100;

/// `in` is at the left side.
RuleGroup parse_rule_group(TokenCursor& in);
/// `in` is at `%rule`. Throws `Abandoned` for an error before the colon.
RuleDefinition parse_rule_definition(TokenCursor& in);

}  // namespace anoa
