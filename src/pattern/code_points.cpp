#include "pattern/code_points.hpp"

#include <algorithm>
#include <utility>

// NOLINTBEGIN(misc-no-recursion): a range is split twice at most for each byte of UTF-8.
namespace anoa {
namespace {

constexpr unsigned kBitsPerByte = 6;
constexpr Byte kFirstContinuation = 0x80;

/// Builds a trie of the bytes in which equal branches are one.
class Utf8Encoder {
 public:
  explicit Utf8Encoder(Patterns& patterns) : patterns_(patterns) {}

  /// The part of `set` whose forms start with one of `count` bytes from `lead`, and have `more`
  /// bytes after that. The first such byte starts the code point `base`. None if that is empty.
  Pattern encode(const CodePoints& set, char32_t base, Byte lead, unsigned count, unsigned more) {
    const char32_t step = char32_t{1} << (kBitsPerByte * more);
    std::map<Pattern, ByteSet> branches;
    for (unsigned i = 0; i < count; ++i) {
      const char32_t first = base + (i * step);
      const CodePoints::Range* range = set.reaching(first);
      if (range == nullptr || range->first >= first + step) continue;
      const bool is_whole = range->first <= first && range->last >= first + step - 1;
      const Pattern rest =
          is_whole ? anything(more)
                   : encode(set, first, kFirstContinuation, 1U << kBitsPerByte, more - 1);
      branches[rest].insert(static_cast<Byte>(lead + i));
    }
    if (branches.empty()) return {};
    Pattern& known = known_[branches];
    if (known) return known;
    std::vector<Pattern> choices;
    for (const auto& [rest, bytes] : branches) {
      const Pattern head = patterns_.bytes(bytes);
      choices.push_back(rest ? patterns_.sequence(std::array{head, rest}) : head);
    }
    return known = choices.size() == 1 ? choices[0] : patterns_.choice(choices);
  }

 private:
  /// So many continuation bytes.
  Pattern anything(unsigned count) {
    if (count == 0) return {};
    if (!anything_.at(count)) {
      const Pattern one = patterns_.bytes(ByteSet::between(kFirstContinuation, 0xBF));
      anything_.at(count) = patterns_.sequence(std::vector(count, one));
    }
    return anything_.at(count);
  }

  Patterns& patterns_;
  std::map<std::map<Pattern, ByteSet>, Pattern> known_;
  std::array<Pattern, 4> anything_;
};

}  // namespace

CodePoints::CodePoints(std::vector<Range> ranges) {
  std::ranges::sort(ranges, {}, &Range::first);
  for (const Range range : ranges) {
    if (!ranges_.empty() && range.first <= ranges_.back().last + 1) {
      ranges_.back().last = std::max(ranges_.back().last, range.last);
    } else {
      ranges_.push_back(range);
    }
  }
}

const CodePoints::Range* CodePoints::reaching(char32_t code) const {
  const auto found = std::ranges::lower_bound(ranges_, code, {}, &Range::last);
  return found == ranges_.end() ? nullptr : &*found;
}

CodePoints CodePoints::operator~() const {
  CodePoints gaps;
  char32_t next = 0;
  for (const Range range : ranges_) {
    if (range.first > next) gaps.ranges_.push_back({next, range.first - 1});
    next = range.last + 1;
  }
  if (next <= kLastCodePoint) gaps.ranges_.push_back({next, kLastCodePoint});
  return gaps;
}

CodePoints CodePoints::operator|(const CodePoints& other) const {
  std::vector<Range> all = ranges_;
  all.insert(all.end(), other.ranges_.begin(), other.ranges_.end());
  return CodePoints(std::move(all));
}

Pattern utf8_pattern(Patterns& patterns, const CodePoints& set) {
  struct Form {
    CodePoints::Range codes;
    Byte lead;
    unsigned lead_count;
  };
  // RFC 3629, section 3.
  constexpr std::array kForms{Form{{0, 0x7F}, 0, 128}, Form{{0x80, 0x7FF}, 0xC0, 32},
                              Form{{0x800, 0xFFFF}, 0xE0, 16},
                              Form{{0x10000, kLastCodePoint}, 0xF0, 5}};
  const CodePoints scalars = set - CodePoints::between(0xD800, 0xDFFF);
  Utf8Encoder encoder(patterns);
  std::vector<Pattern> choices;
  unsigned more = 0;
  for (const auto& [codes, lead, lead_count] : kForms) {
    const Pattern form = encoder.encode(scalars & CodePoints({codes}), 0, lead, lead_count, more++);
    if (form) choices.push_back(form);
  }
  if (choices.empty()) return patterns.bytes({});
  return choices.size() == 1 ? choices[0] : patterns.choice(choices);
}

Pattern byte_pattern(Patterns& patterns, const CodePoints& set) {
  ByteSet bytes;
  const CodePoints low = set & CodePoints::between(0, kByteCount - 1);
  for (const auto [first, last] : low.ranges())
    bytes |= ByteSet::between(static_cast<Byte>(first), static_cast<Byte>(last));
  return patterns.bytes(bytes);
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
