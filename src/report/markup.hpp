// What the reports in markup languages share. A name may hold any bytes, and must stay text.
#pragma once

#include <string>
#include <string_view>

#include "grammar/grammar.hpp"

namespace anoa {

/// `text` with an octal escape for each byte that a document cannot hold or show: those of control
/// characters and noncharacters, and those that are not UTF-8.
std::string printable(std::string_view text);

/// Printable text for an element, or for an attribute in double quotes.
std::string xml_text(std::string_view text);

/// Printable text for a label in double quotes, in which Graphviz reads escapes and entities.
std::string dot_text(std::string_view text);

/// The grammar's names after `escape`.
IdVector<Symbol, std::string> escaped_names(const Grammar& grammar,
                                            std::string (*escape)(std::string_view));

/// The directive that declares it, less the '%'.
std::string_view directive_of(Associativity associativity);

}  // namespace anoa
