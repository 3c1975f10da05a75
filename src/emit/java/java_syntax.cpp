#include "emit/java/java_syntax.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {

CodePiece read_java(CodeCursor& cursor, char first) {
  const std::size_t start = cursor.at - 1;
  if (first != '/') {
    const std::string_view quote =
        cursor.text.substr(start, cursor.text.substr(start, 3) == R"(""")" ? 3 : 1);
    cursor.at = start + quote.size();
    cursor.skip_quoted(quote, start);
  } else if (cursor.accept('*')) {
    cursor.skip_block_comment(start);
    return CodePiece::comment;
  } else if (cursor.accept('/')) {
    cursor.skip_line();
    return CodePiece::comment;
  }
  return CodePiece::other;
}

std::string java_string(std::string_view text) {
  std::string literal = "\"";
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    text.remove_prefix(length);
    if (code == '"' || code == '\\') literal += '\\';
    if (code >= ' ' && code <= '~') {
      literal += static_cast<char>(code);
    } else if (code >= 0 && code < 0x80) {
      literal += sformat("\\{:03o}", code);  // A `\u000a` would end the line.
    } else if (code > 0xFFFF) {
      literal += sformat("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
    } else {
      literal += sformat("\\u{:04x}", code < 0 ? 0xFFFD : code);
    }
  }
  return literal + '"';
}

void write_java_numbers(Output& out, std::span<const std::uint32_t> numbers) {
  constexpr std::size_t kLineWidth = 88;
  constexpr std::size_t kLinesInString = 500;
  for (std::size_t lines = 0; !numbers.empty(); ++lines) {
    std::string line;
    for (; !numbers.empty() && line.size() < kLineWidth; numbers = numbers.subspan(1))
      line += std::to_string(numbers[0]) + ',';
    out << "    "
        << (lines == 0                    ? "  "
            : lines % kLinesInString == 0 ? ", "
                                          : "+ ")
        << '"' << line << "\"\n";
  }
}

}  // namespace anoa
