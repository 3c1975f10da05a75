#include "scan/class_reader.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "pattern/posix_classes.hpp"
#include "pattern/unicode.hpp"

// NOLINTBEGIN(misc-no-recursion): an escape holds one character.
namespace anoa {
namespace {

using namespace std::string_view_literals;

constexpr PosixClass kWordClass{"word", "09AZ__az"};

std::optional<CodePoints> named_class(std::string_view name) {
  const auto posix = std::ranges::find(kPosixClasses, name, &PosixClass::name);
  if (name != kWordClass.name && posix == kPosixClasses.end()) return std::nullopt;
  const PosixClass* found = name == kWordClass.name ? &kWordClass : &*posix;
  std::vector<CodePoints::Range> ranges;
  for (std::size_t i = 0; i < found->ranges.size(); i += 2) {
    ranges.push_back(
        {static_cast<char32_t>(found->ranges[i]), static_cast<char32_t>(found->ranges[i + 1])});
  }
  return CodePoints(std::move(ranges));
}

}  // namespace

bool ClassReader::accept(std::string_view word) {
  const bool found = at(word);
  if (found) at_ += word.size();
  return found;
}

std::string_view ClassReader::take_while(bool (*wanted)(char)) {
  const std::string_view text = rest();
  const std::size_t length = std::ranges::find_if_not(text, wanted) - text.begin();
  at_ += length;
  return text.substr(0, length);
}

void ClassReader::fail(std::size_t begin, std::string message, std::string_view closest) const {
  const Span span = Span::between(text_.offset + begin, text_.offset + std::max(at_, begin + 1));
  diagnostics_.error(span, std::move(message)).did_you_mean(closest);
  throw BadPattern();
}

ClassReader::Piece ClassReader::character(char32_t code, bool is_code_point) const {
  return {CodePoints::single(code), code, !is_utf8_ && is_code_point && code >= 0x80};
}

ClassReader::Piece ClassReader::read_piece() {
  const std::size_t begin = at_;
  if (accept("\\")) return read_escape(begin);
  const auto [code, length] = first_character(rest());
  const auto byte = static_cast<Byte>(rest()[0]);
  at_ += length;
  if (code >= 0) return character(static_cast<char32_t>(code), true);
  if (is_utf8_)
    fail(begin,
         sformat(
             "the byte 0x{:02x} is not valid UTF-8; save the grammar as UTF-8, or write \\u{{...}}",
             byte));
  return character(byte, false);
}

ClassReader::Piece ClassReader::read_escape(std::size_t begin) {
  if (rest().empty()) fail(begin, "this '\\' escapes nothing");
  const char letter = rest()[0];
  if (letter >= '0' && letter <= '7') return character(read_number(begin, 8, 3), false);
  if (!is_letter(letter)) return accept("\\") ? character('\\', false) : read_piece();
  ++at_;
  if (const std::size_t found = "abfnrtv"sv.find(letter); found != std::string_view::npos) {
    return character(static_cast<char32_t>("\a\b\f\n\r\t\v"sv[found]), false);
  }
  const bool is_negated = letter < 'a';
  const auto set = [&](const CodePoints& members) {
    return Piece{is_negated ? ~members : members};
  };
  switch (letter) {
    case 'x': return character(read_number(begin, 16, 2), false);
    case 'u': return character(read_code_point(begin), true);
    case 'd':
    case 'D': return set(named_class("digit").value());
    case 's':
    case 'S': return set(named_class("space").value());
    case 'w':
    case 'W': return set(named_class("word").value());
    case 'p':
    case 'P': return set(read_property(begin));
    default:
      diagnostics_.warn(Warning::other, Span::between(text_.offset + begin, text_.offset + at_),
                        sformat("\\{0} has no meaning of its own, and matches '{0}'", letter));
      return character(static_cast<char32_t>(letter), false);
  }
}

char32_t ClassReader::read_number(std::size_t begin, int base, std::size_t most_digits) {
  const std::string_view digits = rest().substr(0, most_digits);
  std::uint32_t value = 0;
  const auto [end, failure] =
      std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (failure != std::errc()) fail(begin, "this escape needs a hexadecimal digit");
  at_ += end - digits.data();
  if (base == 8 && value >= kByteCount) fail(begin, "an octal escape goes up to \\377");
  return value;
}

char32_t ClassReader::read_code_point(std::size_t begin) {
  if (!accept("{")) fail(begin, "a code point stands in braces, as in \\u{1F600}");
  const char32_t code = read_number(begin, 16, 8);
  if (!accept("}")) fail(begin, "expected '}' after the hexadecimal digits of this code point");
  if (code > kLastCodePoint) fail(begin, "code points go up to \\u{10FFFF}");
  if (is_surrogate(code)) fail(begin, "this is a surrogate, which UTF-8 cannot hold");
  return code;
}

CodePoints ClassReader::read_property(std::size_t begin) {
  if (!accept("{")) fail(begin, "a property stands in braces, as in \\p{L}");
  std::string_view name = take_while([](char c) { return c != '}'; });
  if (!accept("}")) fail(begin, "this '{' has no matching '}'");
  if (!is_utf8_)
    fail(begin, "a Unicode property needs the encoding utf-8, and this scanner matches bytes");
  for (const std::string_view kind : {"gc=", "sc=", "general_category=", "script="}) {
    if (to_lower(name).starts_with(kind)) name.remove_prefix(kind.size());
  }
  std::optional<CodePoints> set = unicode_property(name);
  if (!set)
    fail(begin, sformat("unknown Unicode property '{}'", name), closest_unicode_property(name));
  return std::move(*set);
}

std::optional<CodePoints> ClassReader::read_posix_class() {
  const std::size_t begin = at_;
  if (!accept("[:")) return std::nullopt;
  const bool is_negated = accept("^");
  const std::string_view name = take_while(is_letter);
  if (name.empty() || !accept(":]")) {
    at_ = begin;
    return std::nullopt;
  }
  const std::optional<CodePoints> set = named_class(to_lower(name));
  if (!set) fail(begin, sformat("unknown character class [:{}:]", name));
  return is_negated ? ~*set : *set;
}

ClassReader::Piece ClassReader::read_member() {
  if (std::optional<CodePoints> set = read_posix_class()) return {std::move(*set)};
  const std::size_t begin = at_;
  Piece piece = read_piece();
  if (piece.is_several_bytes)
    fail(begin, "this character has several bytes, and a class of this scanner matches one");
  return piece;
}

CodePoints ClassReader::read_class(const Widen& widen) {
  const std::size_t opener = at_;
  if (!accept("[")) fail(opener, "expected a class in brackets");
  const bool is_negated = accept("^");
  std::vector<CodePoints::Range> ranges;
  do {
    if (rest().empty()) fail(opener, "this '[' has no matching ']'");
    const std::size_t begin = at_;
    const Piece first = read_member();
    if (first.code && rest().size() > 1 && !at("-]") && accept("-")) {
      const std::optional<char32_t> last = read_member().code;
      if (!last) fail(begin, "a range ends with one character; for a '-', write \\-");
      if (*last < *first.code) fail(begin, "this range ends before it begins");
      ranges.push_back({*first.code, *last});
    } else {
      ranges.insert(ranges.end(), first.set.ranges().begin(), first.set.ranges().end());
    }
  } while (!accept("]"));
  const CodePoints set = widen(CodePoints(std::move(ranges)));
  return is_negated ? ~set : set;
}

CodePoints ClassReader::read_classes(const Widen& widen) {
  CodePoints set = read_class(widen);
  while (true) {
    if (accept("{-}")) {
      set = set - read_class(widen);
    } else if (accept("{+}")) {
      set = set | read_class(widen);
    } else {
      return set;
    }
  }
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
