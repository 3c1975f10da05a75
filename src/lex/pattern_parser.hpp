// Builds a rule's pattern from its tokens.
#pragma once

#include "lex/lex_file.hpp"
#include "lex/pattern_scanner.hpp"

namespace anoa {

/// Throws `LexFault`.
RulePattern parse_rule_pattern(PatternScanner& scanner, const LexSettings& settings,
                               Patterns& patterns);

}  // namespace anoa
