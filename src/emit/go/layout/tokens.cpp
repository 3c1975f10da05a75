#include "emit/go/layout/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace anoa::golayout {
namespace {

constexpr auto kLongSigns = std::to_array<std::string_view>(
    {"<<=", ">>=", "&^=", "...", "&&", "||", "<-", "++", "--", "==", "!=", "<=", ">=",
     ":=",  "+=",  "-=",  "*=",  "/=", "%=", "&=", "|=", "^=", "<<", ">>", "&^"});
constexpr auto kOpenKeywords = std::to_array<std::string_view>(
    {"case",   "chan",   "const",  "default",   "defer",  "else",    "for",
     "func",   "go",     "goto",   "if",        "import", "map",     "range",
     "select", "struct", "switch", "interface", "type",   "package", "var"});

bool is_in_word(char c) { return is_word_character(c) || static_cast<unsigned char>(c) >= 0x80; }

bool can_end_statement(const Token& token) {
  if (token.kind != Token::Kind::sign) return std::ranges::count(kOpenKeywords, token.text) == 0;
  return token.text == "++" || token.text == "--" ||
         std::string_view(")]}").find(token.text[0]) != std::string_view::npos;
}

std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t found = text.find(closer, from);
  if (found == std::string_view::npos) throw NotUnderstood();
  return found + closer.size();
}

std::size_t quoted_length(std::string_view text) {
  for (std::size_t at = 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == text[0]) return at + 1;
  }
  throw NotUnderstood();
}

std::size_t number_length(std::string_view text) {
  const std::string_view exponents = text.starts_with("0x") || text.starts_with("0X") ? "pP" : "eE";
  const auto is_exponent_sign = [&](std::size_t at) {
    return (text[at] == '+' || text[at] == '-') &&
           exponents.find(text[at - 1]) != std::string_view::npos;
  };
  std::size_t at = 1;
  while (at < text.size() && (is_in_word(text[at]) || text[at] == '.' || is_exponent_sign(at)))
    ++at;
  return at;
}

std::pair<Token::Kind, std::size_t> measure(std::string_view text) {
  using enum Token::Kind;
  const char c = text[0];
  if (c == '`') return {literal, length_through(text, "`", 1)};
  if (c == '"' || c == '\'') return {literal, quoted_length(text)};
  if (is_digit(c) || (c == '.' && text.size() > 1 && is_digit(text[1]))) {
    return {literal, number_length(text)};
  }
  if (is_in_word(c)) return {word, std::ranges::find_if_not(text, is_in_word) - text.begin()};
  const auto long_sign =
      std::ranges::find_if(kLongSigns, [&](auto known) { return text.starts_with(known); });
  return {sign, long_sign == kLongSigns.end() ? 1 : long_sign->size()};
}

}  // namespace

Text scan(std::string_view code) {
  Text text;
  std::uint32_t line = 0;
  std::string_view margin;
  const auto end_line = [&] {
    if (text.tokens.empty() || !can_end_statement(text.tokens.back())) return;
    const std::uint32_t last = text.tokens.back().last_line;
    text.tokens.push_back({Token::Kind::sign, ";", last, last});
  };
  const auto take = [&](std::size_t length) {
    const std::string_view taken = code.substr(0, length);
    code.remove_prefix(taken.size());
    line += static_cast<std::uint32_t>(std::ranges::count(taken, '\n'));
    return taken;
  };
  while (!code.empty()) {
    const std::uint32_t first = line;
    if (is_space(code[0])) {
      if (take(1) != "\n") continue;
      end_line();
      margin = code.substr(0, code.find_first_not_of(" \t"));
    } else if (code.starts_with("//") || code.starts_with("/*")) {
      const std::string_view comment =
          trim(take(code[1] == '/' ? code.find('\n') : length_through(code, "*/", 2)));
      text.comments.push_back({comment, margin, first, line, text.tokens.size()});
      if (line > first) end_line();
    } else {
      const auto [kind, length] = measure(code);
      const std::string_view taken = take(length);
      text.tokens.push_back({kind, taken, first, line});
    }
  }
  end_line();
  text.tokens.push_back({Token::Kind::end, "", line + 1, line + 1});
  return text;
}

}  // namespace anoa::golayout
