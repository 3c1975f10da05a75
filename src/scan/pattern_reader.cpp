#include "scan/pattern_reader.hpp"

#include <charconv>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "pattern/unicode.hpp"
#include "scan/class_reader.hpp"

// NOLINTBEGIN(misc-no-recursion): `kDeepestTokenPattern` bounds the depth.
namespace anoa {

class PatternReader::Parser {
 public:
  Parser(PatternReader& reader, PatternText text, Flags flags, std::size_t depth)
      : reader_(reader),
        patterns_(reader.patterns_),
        in_(text, reader.is_utf8_, reader.diagnostics_),
        flags_(flags),
        depth_(depth) {}

  AnchoredPattern parse_anchored() && {
    takes_anchors_ = true;
    AnchoredPattern anchored{.starts_line = in_.accept("^")};
    anchored.pattern = parse_whole();
    anchored.ends_line = in_.accept("$");
    return anchored;
  }

  /// `begin` is where the name is used.
  Pattern named(std::string_view name, std::size_t begin) {
    const auto definition = reader_.definitions_.find(name);
    if (definition == reader_.definitions_.end()) {
      std::vector<std::string_view> names;
      for (const auto& known : reader_.definitions_) names.push_back(known.first);
      in_.fail(begin, sformat("no %pattern is called {}", name), closest_match(name, names));
    }
    const auto [slot, is_new] = reader_.named_.try_emplace({name, flags_});
    Named& known = slot->second;
    if (!is_new && known.is_open)
      in_.fail(begin,
               sformat("the pattern {} uses itself; for nested text, use %push and %pop", name));
    if (is_new) {
      try {
        known.pattern = Parser(reader_, definition->second, flags_, deeper(begin)).parse_whole();
      } catch (const BadPattern&) {
        known.pattern = {};
      }
      known.is_open = false;
    }
    if (!known.pattern) throw BadPattern();
    return known.pattern;
  }

 private:
  Pattern parse_whole() {
    const Pattern pattern = parse_choice();
    if (const std::size_t begin = in_.position(); in_.accept(")"))
      in_.fail(begin, "this ')' has no matching '('");
    if (patterns_[pattern].size > kLargestTokenPattern) {
      in_.fail(
          0,
          sformat(
              "this pattern is too large: with its counts written out, it has more than {} parts",
              kLargestTokenPattern));
    }
    return pattern;
  }

  std::size_t deeper(std::size_t begin) const {
    if (depth_ >= kDeepestTokenPattern)
      in_.fail(begin, sformat("patterns nest more than {} deep here", kDeepestTokenPattern));
    return depth_ + 1;
  }

  Pattern parse_choice() {
    std::vector<Pattern> choices{parse_sequence()};
    while (in_.accept("|")) choices.push_back(parse_sequence());
    return choices.size() == 1 ? choices[0] : patterns_.choice(choices);
  }

  /// Passes comments, and blanks where they do not count.
  bool at_end_of_sequence() {
    while (true) {
      if (flags_.ignores_blanks) in_.take_while(is_space);
      const std::size_t begin = in_.position();
      if (!in_.accept("(?#")) break;
      in_.take_while([](char c) { return c != ')'; });
      if (!in_.accept(")")) in_.fail(begin, "this comment has no closing ')'");
    }
    return in_.rest().empty() || in_.at("|") || in_.at(")") ||
           (takes_anchors_ && in_.rest() == "$");
  }

  Pattern parse_sequence() {
    std::vector<Pattern> parts;
    while (!at_end_of_sequence()) {
      Pattern part = parse_atom();
      while (!at_end_of_sequence()) {
        const std::optional<Bounds> rounds = parse_rounds();
        if (!rounds) break;
        part = patterns_.repetition(part, *rounds);
      }
      parts.push_back(part);
    }
    return parts.size() == 1 ? parts[0] : patterns_.sequence(parts);
  }

  bool at_count() const { return in_.at("{") && in_.rest().size() > 1 && is_digit(in_.rest()[1]); }

  std::optional<Bounds> parse_rounds() {
    const std::size_t begin = in_.position();
    if (in_.accept("*?") || in_.accept("+?")) {
      in_.fail(begin,
               "a scanner always takes the longest match, so there are no lazy repetitions; use a "
               "class that leaves out the end, such as [^\"]*");
    }
    if (in_.accept("*")) return Bounds{0, Bounds::kUnbounded};
    if (in_.accept("+")) return Bounds{1, Bounds::kUnbounded};
    if (in_.accept("?")) return Bounds{0, 1};
    if (!at_count()) return std::nullopt;
    in_.skip(1);
    const std::uint32_t least = parse_count(begin);
    Bounds rounds{least, least};
    if (in_.accept(",")) rounds.most = in_.at("}") ? Bounds::kUnbounded : parse_count(begin);
    if (!in_.accept("}")) in_.fail(begin, "expected '}' after this count");
    if (rounds.most < rounds.least)
      in_.fail(begin, "the second number of this count is below the first");
    return rounds;
  }

  std::uint32_t parse_count(std::size_t begin) {
    const std::string_view digits = in_.take_while(is_digit);
    if (digits.empty()) in_.fail(begin, "expected a number or '}' in this count");
    std::uint32_t count = kLargestTokenPattern + 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    if (count > kLargestTokenPattern)
      in_.fail(begin, sformat("a count goes up to {}", kLargestTokenPattern));
    return count;
  }

  Pattern parse_atom() {
    const std::size_t begin = in_.position();
    const auto widen = [&](const CodePoints& set) {
      return flags_.is_caseless ? reader_.caseless(set) : set;
    };
    if (in_.accept("(")) return parse_group(begin);
    if (in_.at("[")) return reader_.any_of(in_.read_classes(widen));
    if (in_.accept("."))
      return reader_.any_of(~(flags_.dot_takes_newline ? CodePoints() : CodePoints::single('\n')));
    if (in_.at("*") || in_.at("+") || in_.at("?") || at_count()) {
      in_.fail(
          begin,
          sformat("this '{0}' follows nothing that it could repeat; for the character, write \\{0}",
                  in_.rest()[0]));
    }
    if (in_.accept("{")) {
      const std::string_view name =
          in_.take_while([](char c) { return is_word_character(c) || c == '-' || c == '.'; });
      if (name.empty() || !in_.accept("}"))
        in_.fail(begin, "expected the name of a pattern and '}'; for the character, write \\{");
      return named(name, begin);
    }
    const ClassReader::Piece piece = in_.read_piece();
    if (piece.is_several_bytes) return reader_.literal(utf8_of(piece.code.value()), false);
    return reader_.any_of(piece.code ? widen(piece.set) : piece.set);
  }

  Pattern parse_group(std::size_t begin) {
    const Flags outer_flags = flags_;
    const std::size_t outer_depth = std::exchange(depth_, deeper(begin));
    if (in_.accept("?")) parse_flags(begin);
    const Pattern inside = parse_choice();
    if (!in_.accept(")")) in_.fail(begin, "this '(' has no matching ')'");
    flags_ = outer_flags;
    depth_ = outer_depth;
    return inside;
  }

  /// The rest of `(?is-x:`.
  void parse_flags(std::size_t begin) {
    for (bool turns_on = true; !in_.accept(":");) {
      if (in_.accept("-")) {
        turns_on = false;
      } else if (in_.accept("i")) {
        flags_.is_caseless = turns_on;
      } else if (in_.accept("s")) {
        flags_.dot_takes_newline = turns_on;
      } else if (in_.accept("x")) {
        flags_.ignores_blanks = turns_on;
      } else {
        in_.fail(begin, "after '(?' come the options i, s and x, and then ':', as in (?i:select)");
      }
    }
  }

  PatternReader& reader_;
  Patterns& patterns_;
  ClassReader in_;
  Flags flags_;
  std::size_t depth_;
  bool takes_anchors_ = false;
};

std::optional<AnchoredPattern> PatternReader::read(PatternText text) {
  try {
    return Parser(*this, text, {}, 0).parse_anchored();
  } catch (const BadPattern&) {
    return std::nullopt;
  }
}

void PatternReader::check(std::string_view name) {
  try {
    Parser(*this, definitions_.at(name), {}, 0).named(name, 0);
  } catch (const BadPattern&) {
    return;  // It is reported.
  }
}

CodePoints PatternReader::caseless(const CodePoints& set) const {
  return set | in_any_case(is_utf8_ ? set : set & CodePoints::between(0, 0x7F));
}

Pattern PatternReader::literal(std::string_view bytes, bool is_caseless) {
  std::vector<Pattern> parts;
  while (!bytes.empty()) {
    const Character next = first_character(bytes);
    const bool has_cases = is_caseless && next.code_point >= 0 && (is_utf8_ || next.length == 1);
    parts.push_back(
        has_cases ? any_of(caseless(CodePoints::single(static_cast<char32_t>(next.code_point))))
                  : patterns_.bytes(ByteSet::single(static_cast<Byte>(bytes[0]))));
    bytes.remove_prefix(has_cases ? next.length : 1);
  }
  return patterns_.sequence(parts);
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
