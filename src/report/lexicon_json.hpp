// A grammar's built-in scanner, as the member "scanner" of `--json`.
#pragma once

#include "report/json_parts.hpp"

namespace anoa {

Json lexicon_json(const Lexicon& lexicon);

}  // namespace anoa
