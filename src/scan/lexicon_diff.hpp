// Whether two built-in scanners cut text in the same way.
#pragma once

#include <array>
#include <functional>

#include "scan/lexicon.hpp"

namespace anoa {

struct ScanningDifference {
  std::string text;
  std::string mode;
  std::array<std::string, 2> meanings;  // What the whole text is to each, in words.
};

/// Gives a token of the old scanner, side 0, or of the new one a name that both share.
using TokenNamer = std::function<std::string(std::size_t side, Terminal token)>;

/// A shortest text that the two match differently. If there is none, they cut every text alike.
std::optional<ScanningDifference> diff_lexicons(std::array<const Lexicon*, 2> lexicons,
                                                const TokenNamer& name_of);

}  // namespace anoa
