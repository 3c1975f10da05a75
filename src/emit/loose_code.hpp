// The user's code outside the rules, for a language that has no header to divide it over.
#pragma once

#include "front/spec.hpp"

namespace anoa {

/// `%code top` first, then the prologues and the other `%code` blocks as the grammar has them.
std::vector<Span> prologues_of(const UserCode& code);

}  // namespace anoa
