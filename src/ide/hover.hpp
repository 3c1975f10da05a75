// What an editor says of the name under the pointer, as plain text.
#pragma once

#include "ide/snapshot.hpp"

namespace anoa {

/// Its kind, type and precedence. If the grammar has no errors, also a nonterminal's first tokens
/// and shortest sentence.
std::string describe_entity(Snapshot& file, EntityId id);

/// "$3 is exp", and what is known of that symbol.
std::string describe_value(Snapshot& file, const ValueUse& use);

}  // namespace anoa
