#include "syntax/mistaken_file.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace anoa {

std::optional<Note> find_wrong_encoding(std::string_view text) {
  if (trim(text).empty()) return Note{{}, "the file is empty"};
  if (const std::optional<std::string> cause = why_not_plain_text(text)) return Note{{}, *cause};
  return std::nullopt;
}

std::optional<Note> find_lex_giveaway(const SourceFile& source) {
  constexpr std::array<std::string_view, 9> kOpenings{
      "%option ", "%x ", "%s ", "%top{", "<<EOF>>", "[0-9]", "[a-z", "[A-Z", "[ \\t"};
  for (const std::string_view line : split(source.text(), '\n')) {
    if (std::ranges::none_of(kOpenings, [&](auto opening) { return line.starts_with(opening); })) {
      continue;
    }
    return Note{source.span_of(line),
                "this file looks like a scanner for flex or lex, and not like a grammar; "
                "'anoa lex' reads those"};
  }
  return std::nullopt;
}

}  // namespace anoa
