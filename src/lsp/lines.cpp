#include "lsp/lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

std::size_t utf16_length(Character character) { return character.code_point > 0xFFFF ? 2 : 1; }

bool ends_line(char c) { return c == '\n' || c == '\r'; }

}  // namespace

std::size_t offset_in(std::string_view text, TextPosition position) {
  std::size_t at = 0;
  for (std::size_t line = 0; line < position.line && at < text.size(); ++at)
    line +=
        text[at] == '\n' || (text[at] == '\r' && !text.substr(at + 1).starts_with('\n')) ? 1 : 0;
  for (std::size_t units = 0;
       units < position.character && at < text.size() && !ends_line(text[at]);) {
    const Character character = first_character(text.substr(at));
    units += utf16_length(character);
    at += character.length;
  }
  return at;
}

Lines::Lines(std::string_view original)
    : mark_units_(original.starts_with(kByteOrderMark) ? 1 : 0),
      has_crlf_(original.find("\r\n") != std::string_view::npos) {
  text_ = replace_all(
      replace_all(original.substr(mark_units_ * kByteOrderMark.size()), "\r\n", "\n"), "\r", "\n");
  for (std::size_t at = 0, surplus = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n') starts_.push_back(at + 1);
    if (static_cast<unsigned char>(text_[at]) < 0x80) continue;
    const Character character = first_character(std::string_view(text_).substr(at));
    surplus += character.length - utf16_length(character);
    at += character.length - 1;
    wide_.push_back({at + 1, surplus});
  }
}

std::size_t Lines::units_before(std::size_t offset) const {
  const auto after = std::ranges::upper_bound(wide_, offset, {}, &Wide::end);
  return offset - (after == wide_.begin() ? 0 : std::prev(after)->surplus);
}

TextPosition Lines::position_of(std::size_t offset) const {
  offset = character_start(text_, std::min(offset, text_.size()));
  const auto line =
      static_cast<std::size_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin()) - 1;
  return {line, units_before(offset) - units_before(starts_[line]) + (line == 0 ? mark_units_ : 0)};
}

std::uint32_t Lines::offset_of(TextPosition position) const {
  if (position.line == 0) position.character -= std::min(position.character, mark_units_);
  const std::size_t start = position.line < starts_.size() ? starts_[position.line] : text_.size();
  return static_cast<std::uint32_t>(
      start + offset_in(std::string_view(text_).substr(start), {0, position.character}));
}

std::string Lines::with_line_ends(std::string_view text) const {
  return replace_all(text, "\n", has_crlf_ ? "\r\n" : "\n");
}

}  // namespace anoa
