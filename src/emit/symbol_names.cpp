#include "emit/symbol_names.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "syntax/literal.hpp"

namespace anoa {

std::string quoted_name(const Spec& spec, Symbol symbol) {
  if (!spec.symbols[symbol].hidden_alias.empty())
    return std::string(spec.symbols[symbol].hidden_alias);
  const std::string& name = spec.grammar.name(symbol);
  if (name == "$end") return "\"end of file\"";
  return name == "$undefined" ? "\"invalid token\"" : name;
}

std::string plain_name(const Spec& spec, Symbol symbol) {
  const std::string name = quoted_name(spec, symbol);
  return name.starts_with('"') && !spec.symbols[symbol].is_shorthand ? decode_literal(name) : name;
}

std::string unquoted_name(const Spec& spec, Symbol symbol) {
  const std::string name = quoted_name(spec, symbol);
  const bool is_plain = replace_all(name, "\\\\", "").find_first_of("',\\") == std::string::npos;
  return is_plain ? plain_name(spec, symbol) : name;
}

IdVector<Terminal, bool> quoted_tokens(const Spec& spec) {
  IdVector<Terminal, bool> is_quoted(spec.grammar.terminal_count());
  if (spec.lexicon) {
    for (const TokenRule& rule : spec.lexicon->rules) {
      if (rule.token && rule.is_literal)
        is_quoted[rule.token] = !spec.info(rule.token).is_character;
    }
    return is_quoted;
  }
  for (const Terminal token : spec.grammar.terminals()) {
    const SymbolInfo& info = spec.info(token);
    is_quoted[token] = info.identifier.empty() && !info.built_in && !info.is_character;
  }
  return is_quoted;
}

IdVector<Terminal, std::string> message_names(const Spec& spec) {
  const IdVector<Terminal, bool> is_quoted = quoted_tokens(spec);
  IdVector<Terminal, std::string> names;
  for (const Terminal token : spec.grammar.terminals()) {
    const std::string name = plain_name(spec, Grammar::symbol(token));
    names.push_back(is_quoted[token] ? sformat("'{}'", name) : name);
  }
  return names;
}

std::map<std::string, Terminal> tokens_by_text(const Spec& spec) {
  std::map<std::string, Terminal> tokens;
  for (const Terminal token : spec.grammar.terminals()) {
    if (spec.info(token).is_character)
      tokens[utf8_of(static_cast<char32_t>(spec.info(token).code))] = token;
  }
  for (const bool by_alias : {false, true}) {
    for (const Terminal token : spec.grammar.terminals()) {
      const SymbolInfo& info = spec.info(token);
      if (info.built_in || token == kErrorToken || token == kUndefinedToken) continue;
      if (by_alias && !info.is_character)
        tokens.try_emplace(plain_name(spec, Grammar::symbol(token)), token);
      if (!by_alias && !info.identifier.empty())
        tokens.try_emplace(std::string(info.identifier), token);
    }
  }
  return tokens;
}

bool has_identifier(const SymbolInfo& symbol) { return is_c_identifier(symbol.identifier); }

std::string squeezed(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (is_letter(c) || is_digit(c)) {
      result += c;
    } else if (!result.ends_with('_')) {
      result += '_';
    }
  }
  return result;
}

std::string kind_stem(const Spec& spec, Symbol symbol) {
  if (symbol == Grammar::symbol(kEndOfInput)) return "YYEOF";
  if (symbol == spec.grammar.symbol(kAccept)) return "YYACCEPT";
  const SymbolInfo& info = spec.symbols[symbol];
  if (has_identifier(info)) return std::string(info.identifier);
  const std::string_view name =
      info.identifier.empty() ? spec.grammar.name(symbol) : info.identifier;
  return squeezed(sformat("{}_{}", symbol.index(), name));
}

}  // namespace anoa
