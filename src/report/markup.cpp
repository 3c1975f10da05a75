#include "report/markup.hpp"

#include <array>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

/// The bytes of the character that starts `text`, or 0 if that is not printable.
std::size_t printable_length(std::string_view text) {
  const auto [code_point, length] = first_character(text);
  const bool is_control = code_point < ' ' || (code_point >= 0x7F && code_point < 0xA0);
  const bool is_noncharacter = code_point == 0xFFFE || code_point == 0xFFFF;
  return is_control || is_noncharacter ? 0 : length;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    result += text.substr(0, length);
    if (length == 0) result += sformat("\\{:03o}", static_cast<unsigned char>(text[0]));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string xml_text(std::string_view text) {
  std::string result = replace_all(printable(text), "&", "&amp;");
  result = replace_all(replace_all(result, "<", "&lt;"), ">", "&gt;");
  return replace_all(result, "\"", "&quot;");
}

std::string dot_text(std::string_view text) { return replace_all(xml_text(text), "\\", "\\\\"); }

IdVector<Symbol, std::string> escaped_names(const Grammar& grammar,
                                            std::string (*escape)(std::string_view)) {
  IdVector<Symbol, std::string> names;
  for (const std::string& name : grammar.definition().names) names.push_back(escape(name));
  return names;
}

std::string_view directive_of(Associativity associativity) {
  constexpr std::array kDirectives{"precedence", "left", "right", "nonassoc"};
  return kDirectives.at(static_cast<std::size_t>(associativity));
}

}  // namespace anoa
