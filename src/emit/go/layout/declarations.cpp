#include "emit/go/layout/declarations.hpp"

#include <algorithm>
#include <span>

#include "emit/go/layout/tokens.hpp"

namespace anoa::golayout {
namespace {

using TokenRange = std::span<const Token>;
using NameKind = DeclaredName::Kind;

std::vector<Token> tokens_or_none(std::string_view code) {
  try {
    return scan(code).tokens;
  } catch (const NotUnderstood&) {
    return {};
  }
}

/// Divides at each ";" outside brackets, and stops at a closing bracket that nothing opened.
std::vector<TokenRange> split_at_semicolons(TokenRange tokens) {
  std::vector<TokenRange> parts;
  int depth = 0;
  auto first = tokens.begin();
  for (auto at = tokens.begin(); at != tokens.end() && depth >= 0; ++at) {
    const std::string_view text = at->text;
    if (text == "(" || text == "[" || text == "{") ++depth;
    if (text == ")" || text == "]" || text == "}") --depth;
    if (depth > 0 || (depth == 0 && text != ";")) continue;
    if (first != at) parts.emplace_back(first, at);
    first = at + 1;
  }
  return parts;
}

/// The `a, b` that `tokens` start with.
std::vector<std::string_view> leading_names(TokenRange tokens) {
  std::vector<std::string_view> names;
  for (std::size_t at = 0; at < tokens.size() && tokens[at].kind == Token::Kind::word; at += 2) {
    names.push_back(tokens[at].text);
    if (at + 1 == tokens.size() || tokens[at + 1].text != ",") break;
  }
  return names;
}

void add_specification(NameKind kind, TokenRange tokens, std::vector<DeclaredName>& names) {
  if (kind == NameKind::import && tokens[0].kind == Token::Kind::literal) {
    const std::string_view path = tokens[0].text.substr(1, tokens[0].text.size() - 2);
    const std::string_view last = path.substr(path.rfind('/') + 1);
    names.push_back({last == path ? kind : NameKind::likely_import, last});
  }
  for (const std::string_view name : leading_names(tokens)) names.push_back({kind, name});
}

}  // namespace

std::vector<DeclaredName> top_level_names(std::string_view code) {
  const std::vector<Token> tokens = tokens_or_none(code);
  std::vector<DeclaredName> names;
  for (const TokenRange declaration : split_at_semicolons(tokens)) {
    if (declaration.size() < 2) continue;
    const std::string_view keyword = declaration[0].text;
    NameKind kind = NameKind::value;
    if (keyword == "package") {
      kind = NameKind::package;
    } else if (keyword == "import") {
      kind = NameKind::import;
    } else if (keyword == "type") {
      kind = NameKind::type;
    } else if (keyword != "const" && keyword != "var" && keyword != "func") {
      continue;
    }
    if (keyword == "func" || declaration[1].text != "(") {
      add_specification(kind, declaration.subspan(1), names);
      continue;
    }
    for (const TokenRange member : split_at_semicolons(declaration.subspan(2))) {
      add_specification(kind, member, names);
    }
  }
  return names;
}

bool has_field(std::string_view fields, std::string_view name) {
  const std::vector<Token> tokens = tokens_or_none(fields);
  return std::ranges::any_of(split_at_semicolons(tokens), [&](TokenRange field) {
    return std::ranges::count(leading_names(field), name) > 0;
  });
}

std::string_view type_of_field(std::string_view fields, std::string_view name) {
  const std::vector<Token> tokens = tokens_or_none(fields);
  for (const TokenRange field : split_at_semicolons(tokens)) {
    const std::vector<std::string_view> names = leading_names(field);
    if (std::ranges::count(names, name) == 0) continue;
    const bool has_tag = field.back().kind == Token::Kind::literal;
    const TokenRange rest = field.first(field.size() - (has_tag ? 1 : 0));
    // An embedded field is named after its type.
    const std::size_t first = std::min((2 * names.size()) - 1, rest.size() - 1);
    return {rest[first].text.begin(), rest.back().text.end()};
  }
  return {};
}

}  // namespace anoa::golayout
