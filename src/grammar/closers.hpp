// The tokens that a reader of a syntax error most needs to see.
#pragma once

#include "grammar/grammar.hpp"

namespace anoa {

/// Whether each terminal closes or separates phrases, as `)`, `then` and `,` do. An operator, which
/// only makes a phrase longer, does not.
IdVector<Terminal, bool> closing_tokens(const Grammar& grammar);

/// For each position of a rule, that of the token which it closes, or else its own. A bracket
/// closes its like, and a rule's last token closes its first, as `end` does in `"if" test block
/// "end"`.
std::vector<std::size_t> openers_in(const Grammar& grammar, Rule rule);

}  // namespace anoa
