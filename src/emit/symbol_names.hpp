// What generated parsers call the symbols in their messages.
#pragma once

#include <string>

#include "front/spec.hpp"

namespace anoa {

/// As in `yytname`: an alias keeps its quotes and escapes.
std::string quoted_name(const Spec& spec, Symbol symbol);

/// As in `yysymbol_name`: an alias is the text that it stands for.
std::string plain_name(const Spec& spec, Symbol symbol);

/// As in a `verbose` message: an alias loses its quotes, unless it holds an apostrophe, a comma, or
/// an escape other than a backslash's.
std::string unquoted_name(const Spec& spec, Symbol symbol);

/// Whether the symbol's identifier can be one in generated code.
bool has_identifier(const SymbolInfo& symbol);

/// Each run of other characters than letters and digits becomes one '_'.
std::string squeezed(std::string_view text);

/// What follows the prefix in the name of a symbol's kind, as `NUM` does in `YYSYMBOL_NUM`.
std::string kind_stem(const Spec& spec, Symbol symbol);

/// The literal strings, which a message puts in quotes so that they stand out from its own words.
IdVector<Terminal, bool> quoted_tokens(const Spec& spec);
/// For the messages of repair and of a built-in scanner's parser: `'from'`, `'+'`, `number`.
IdVector<Terminal, std::string> message_names(const Spec& spec);

/// The texts by which a program can give a token. Where two tokens share one, a character has it
/// before a name, and a name before an alias.
std::map<std::string, Terminal> tokens_by_text(const Spec& spec);

}  // namespace anoa
