#include "emit/symbol_names.hpp"

#include "base/text.hpp"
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

std::string repair_name(const Spec& spec, Terminal token) {
  const std::string name = plain_name(spec, Grammar::symbol(token));
  const auto is_its_text = [&](const TokenRule& rule) {
    return rule.token == token && rule.is_literal;
  };
  const bool is_literal = spec.lexicon
                              ? std::ranges::any_of(spec.lexicon->rules, is_its_text)
                              : spec.info(token).identifier.empty() && !spec.info(token).built_in;
  return is_literal && !spec.info(token).is_character ? sformat("'{}'", name) : name;
}

bool has_identifier(const SymbolInfo& symbol) { return is_c_identifier(symbol.identifier); }

}  // namespace anoa
