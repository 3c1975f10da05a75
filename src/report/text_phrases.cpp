#include "report/text_phrases.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "grammar/yields.hpp"
#include "source/render.hpp"

namespace anoa {

std::string quoted_text(std::string_view text) {
  constexpr std::string_view kEscaped = "\"\\\n\r\t";
  constexpr std::string_view kLetters = "\"\\nrt";
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto [code_point, length] = first_character(text);
    if (const std::size_t escape = kEscaped.find(text[0]); escape != std::string_view::npos) {
      quoted += sformat("\\{}", kLetters[escape]);
    } else if (code_point < ' ' || code_point == 0x7F) {
      quoted += sformat("\\x{:02x}", static_cast<Byte>(text[0]));
    } else {
      quoted += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return quoted + '"';
}

std::string shown_text(std::string_view text) {
  const bool is_plain =
      valid_utf8(text) == text && std::ranges::none_of(text, [](Byte byte) { return byte < ' '; });
  return is_plain ? std::string(trim(text)) : quoted_text(text);
}

std::optional<TokenSpeller::Spelling> spelled(const Spec& spec, const TokenSpeller& speller,
                                              std::span<const Terminal> tokens) {
  const std::size_t count = tokens.size();
  const std::size_t hidden = spec.has_several_starts() && !tokens.empty() ? 1 : 0;
  tokens = tokens.subspan(hidden);
  while (!tokens.empty() && tokens.back() == kEndOfInput) tokens = tokens.first(tokens.size() - 1);
  std::optional<TokenSpeller::Spelling> spelling = speller.spell(tokens);
  if (spelling) {
    spelling->starts.insert(spelling->starts.begin(), hidden, 0);
    spelling->starts.resize(count + 1, spelling->text.size());
  }
  return spelling;
}

std::string input_line(const Spec& spec, std::span<const Terminal> tokens) {
  if (tokens.empty()) return "(the empty input)";
  const auto spelling = spelled(spec, tokens);
  return spelling ? shown_text(spelling->text) : describe(spec.grammar, tokens);
}

InputText::InputText(std::string name, std::string bytes, bool is_utf8, std::size_t first_line)
    : name_(std::move(name)),
      bytes_(std::move(bytes)),
      is_utf8_(is_utf8),
      first_{is_utf8 && bytes_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0, first_line},
      last_(first_) {}

std::string InputText::position(std::size_t offset) {
  if (offset < last_.offset) last_ = first_;
  while (last_.offset < offset) {
    const char byte = bytes_[last_.offset++];
    if (byte == '\n') {
      last_ = {.offset = last_.offset, .line = last_.line + 1};
    } else if (!is_utf8_ || (byte & 0xC0) != 0x80) {
      ++last_.column;
    }
  }
  return sformat("{}:{}", last_.line, last_.column);
}

std::string InputText::message_at(const ScannedToken& token, std::string_view message) {
  const std::string heading = sformat("{}:{}: {}\n", name_, position(token.begin), message);
  // A text may be one enormous line.
  constexpr std::size_t kContext = 200;
  const std::size_t first = token.begin - std::min(token.begin - last_.line_start, kContext);
  const std::string_view near = bytes().substr(first, token.begin - first + kContext);
  const std::string_view line = near.substr(0, near.find('\n'));
  const std::string before = valid_utf8(line.substr(0, token.begin - first));
  const std::string marked = valid_utf8(line.substr(token.begin - first, token.end - token.begin));
  const std::string after = valid_utf8(line.substr(std::min(token.end - first, line.size())));
  // The first newline keeps a byte order mark from being dropped.
  SourceFile file(name_, sformat("\n{}{}{}\n", before, marked, after));
  file.renumber_from(1, name_, last_.line);
  const std::size_t end = file.whole().end - 1;
  return heading +
         quote_source(file, Span::between(std::min(1 + before.size(), end),
                                          std::min(1 + before.size() + marked.size(), end)));
}

}  // namespace anoa
