#include "lex/byte_classes.hpp"

#include <charconv>

#include "pattern/posix_classes.hpp"

namespace anoa {
namespace {

/// At most `digits` digits. With none, the value is 0.
Byte read_number(LexCursor& cursor, std::size_t digits, int base) {
  const std::string_view text = cursor.rest().substr(0, digits);
  unsigned value = 0;
  cursor.at +=
      std::from_chars(text.data(), text.data() + text.size(), value, base).ptr - text.data();
  return static_cast<Byte>(value);
}

class ClassReader {
 public:
  ClassReader(LexCursor& cursor, bool caseless, std::vector<Note>& doubts)
      : cursor_(cursor), caseless_(caseless), doubts_(doubts) {}

  ByteSet read() {
    const Span opener = cursor_.here();
    ++cursor_.at;
    const bool negated = cursor_.accept("^");
    ByteSet set;
    // A bracket that comes first is a member.
    for (bool is_first = true; is_first || !cursor_.accept("]"); is_first = false) {
      if (cursor_.at_line_end()) throw LexFault(opener, "this [ is never closed by ]");
      const std::optional<ByteSet> named = read_named_class();
      set |= named ? *named : read_range();
    }
    return negated ? ~set : set;
  }

 private:
  /// `[:alpha:]` or `[:^alpha:]`
  std::optional<ByteSet> read_named_class() {
    LexCursor ahead = cursor_;
    if (!ahead.accept("[:")) return std::nullopt;
    const bool negated = ahead.accept("^");
    const std::string name = to_lower(ahead.take_while(is_letter));
    if (name.empty() || !ahead.accept(":]")) return std::nullopt;
    const Span span = ahead.since(cursor_.at);
    cursor_ = ahead;
    const auto known = std::ranges::find(kPosixClasses, name, &PosixClass::name);
    if (known == kPosixClasses.end()) {
      throw LexFault(span, sformat("there is no class [:{}:]", name));
    }
    ByteSet set;
    for (std::size_t i = 0; i < known->ranges.size(); i += 2) {
      set |= ByteSet::between(known->ranges[i], known->ranges[i + 1]);
    }
    if (!caseless_) return negated ? ~set : set;
    if (!negated) return set.in_both_cases();
    if (set == set.in_both_cases()) return ~set;
    doubts_.push_back({span, "this class matches nothing where case is ignored"});
    return ByteSet();
  }

  ByteSet read_range() {
    const std::size_t start = cursor_.at;
    const Byte first = read_pattern_byte(cursor_);
    Byte last = first;
    if (cursor_.peek() == '-' && cursor_.peek(1) != ']' && cursor_.peek(1) != '\n') {
      ++cursor_.at;
      last = read_pattern_byte(cursor_);
    }
    if (last < first) throw LexFault(cursor_.since(start), "this range ends before it starts");
    const ByteSet set = ByteSet::between(first, last);
    if (!caseless_ || set == set.in_both_cases()) return set;
    const bool is_all_letters = is_letter(static_cast<char>(first)) && last - first < 26 &&
                                is_letter(static_cast<char>(last)) && !set.contains('_');
    if (is_all_letters) return set.in_both_cases();
    doubts_.push_back({cursor_.since(start),
                       "this range holds letters and other bytes, so its letters match only in "
                       "the case that they have"});
    return set;
  }

  LexCursor& cursor_;
  bool caseless_;
  std::vector<Note>& doubts_;
};

}  // namespace

Byte read_pattern_byte(LexCursor& cursor) {
  constexpr std::string_view kLetters = "abfnrtv";
  constexpr std::string_view kControls = "\a\b\f\n\r\t\v";
  const std::size_t start = cursor.at;
  if (!cursor.accept("\\")) return cursor.text[cursor.at++];
  if (cursor.at_line_end()) {
    throw LexFault(cursor.since(start), "a pattern cannot go on in the next line");
  }
  if (cursor.peek() >= '0' && cursor.peek() <= '7') return read_number(cursor, 3, 8);
  if (cursor.accept("x")) return read_number(cursor, 2, 16);
  const char escaped = cursor.text[cursor.at++];
  const std::size_t control = kLetters.find(escaped);
  return control == std::string_view::npos ? escaped : kControls[control];
}

ByteSet read_byte_class(LexCursor& cursor, bool caseless, std::vector<Note>& doubts) {
  return ClassReader(cursor, caseless, doubts).read();
}

}  // namespace anoa
