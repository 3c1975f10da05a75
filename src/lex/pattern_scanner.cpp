#include "lex/pattern_scanner.hpp"

#include <charconv>

#include "lex/byte_classes.hpp"

namespace anoa {
namespace {

using TokenKind = PatternToken::Kind;

constexpr std::size_t kDeepestNesting = 500;

/// A number that is too large counts as one that no scanner has room for.
std::optional<std::uint32_t> read_rounds(LexCursor& cursor) {
  const std::string_view digits = cursor.take_while(is_digit);
  std::uint32_t value = Bounds::kUnbounded;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return digits.empty() ? std::nullopt : std::optional(std::min(value, Bounds::kUnbounded - 1));
}

}  // namespace

PatternScanner::PatternScanner(LexCursor& cursor, const LexDefinitions& definitions,
                               const LexSettings& settings, std::size_t& budget,
                               std::vector<Note>& doubts)
    : rule_(cursor),
      definitions_(definitions),
      settings_(settings),
      budget_(budget),
      doubts_(doubts),
      first_byte_(cursor.here()),
      flags_{{.caseless = settings.caseless}} {}

PatternToken PatternScanner::next() {
  for (;;) {
    if (budget_ == 0) {
      throw LexFault(first_byte_, sformat("with definitions and counts written out, the patterns "
                                          "pass the limit of {} parts at this rule",
                                          settings_.limits.pattern_parts));
    }
    --budget_;
    if (flags_.size() > kDeepestNesting || expansions_.size() > kDeepestNesting) {
      throw LexFault(first_byte_, sformat("this pattern nests more than {} groups or definitions",
                                          kDeepestNesting));
    }
    if (const std::optional<PatternToken> token = read()) {
      is_first_ = false;
      return *token;
    }
  }
}

std::optional<PatternToken> PatternScanner::read() {
  LexCursor& in = input();
  const std::size_t start = in.at;
  if (open_quote_) {
    if (in.at_line_end()) throw LexFault(*open_quote_, "this quote is never closed");
    if (!in.accept("\"")) return read_literal();
    open_quote_.reset();
    return closed(in.since(start));
  }
  if (in.at_end() && !expansions_.empty()) {
    const Expansion ended = expansions_.back();
    expansions_.pop_back();
    return ended.is_parenthesized ? std::optional(closed(ended.text.here())) : std::nullopt;
  }
  if (skip_layout()) return std::nullopt;
  if (!is_space(in.peek())) return read_operator();
  if (expansions_.empty()) return PatternToken{TokenKind::end, in.since(start)};
  throw LexFault(in.span_of(in.rest()),
                 sformat("the definition of {} goes on after a blank; quote the blank, or put a "
                         "comment on a line of its own",
                         expansions_.back().name));
}

bool PatternScanner::skip_layout() {
  LexCursor& in = input();
  if (!flags_.back().ignores_blanks) return false;
  const std::size_t start = in.at;
  if (!in.accept("/*")) return !in.take_while(is_space).empty();
  const std::size_t end = in.text.find("*/", in.at);
  if (end == std::string_view::npos) {
    throw LexFault(in.since(start), "this comment is never closed");
  }
  in.at = end + 2;
  return true;
}

std::optional<PatternToken> PatternScanner::read_operator() {
  LexCursor& in = input();
  const Span span = in.here();
  const std::size_t start = in.at;
  if (in.peek() == '{') return read_braces();
  if (in.peek() == '(') return read_parenthesis();
  if (in.peek() == '[') {
    const ByteSet set = read_byte_class(in, flags_.back().caseless, doubts_);
    return PatternToken{TokenKind::bytes, in.since(start), set};
  }
  switch (in.text[in.at++]) {
    case ')': return closed(span);
    case '|': return PatternToken{TokenKind::bar, span};
    case '*': return PatternToken{TokenKind::repeat, span, {}, {0, Bounds::kUnbounded}};
    case '+': return PatternToken{TokenKind::repeat, span, {}, {1, Bounds::kUnbounded}};
    case '?': return PatternToken{TokenKind::repeat, span, {}, {0, 1}};
    case '"': open_quote_ = span; return opened(span, flags_.back());
    case '/': in_context_ = true; return PatternToken{TokenKind::slash, span};
    case '.':
      return PatternToken{TokenKind::bytes, span,
                          ~ByteSet::of(flags_.back().dot_takes_newline ? "" : "\n")};
    case '^':
      if (is_first_) return PatternToken{TokenKind::caret, span};
      break;
    case '$':
      if (pattern_ends_here()) return PatternToken{TokenKind::dollar, span};
      break;
    default: break;
  }
  in.at = start;
  return read_literal();
}

PatternToken PatternScanner::read_literal() {
  LexCursor& in = input();
  const std::size_t start = in.at;
  const ByteSet set = ByteSet::single(read_pattern_byte(in));
  return {TokenKind::bytes, in.since(start), flags_.back().caseless ? set.in_both_cases() : set};
}

bool PatternScanner::pattern_ends_here() const {
  return flags_.size() == 1 && is_space(rule_.peek()) &&
         std::ranges::all_of(expansions_, [](const Expansion& e) { return e.text.at_end(); });
}

std::optional<PatternToken> PatternScanner::read_braces() {
  LexCursor& in = input();
  const std::size_t start = in.at;
  if (in.accept("{-}")) return PatternToken{TokenKind::minus, in.since(start)};
  if (in.accept("{+}")) return PatternToken{TokenKind::plus, in.since(start)};
  if (is_digit(in.peek(1))) return read_count();
  ++in.at;
  const std::string_view name = in.take_name();
  if (name.empty() || !in.accept("}")) {
    throw LexFault(in.since(start), "expected {NAME} or a count such as {2,5}; a plain { is \\{");
  }
  return expand(name, in.since(start));
}

PatternToken PatternScanner::read_count() {
  LexCursor& in = input();
  const std::size_t start = in.at++;
  Bounds rounds;
  rounds.least = rounds.most = read_rounds(in).value_or(0);
  if (in.accept(",")) rounds.most = read_rounds(in).value_or(Bounds::kUnbounded);
  if (!in.accept("}"))
    throw LexFault(in.since(start), "expected a count such as {2}, {2,} or {2,5}");
  if (rounds.most < rounds.least) {
    throw LexFault(in.since(start), "the second number of this count is below the first");
  }
  return {TokenKind::count, in.since(start), {}, rounds};
}

std::optional<PatternToken> PatternScanner::expand(std::string_view name, Span use) {
  const auto found = definitions_.find(name);
  if (found == definitions_.end()) throw LexFault(use, sformat("{} is not defined", name), name);
  if (std::ranges::count(expansions_, name, &Expansion::name) > 0) {
    throw LexFault(use, sformat("{} is defined by itself", name));
  }
  // Where flex leaves the parentheses out, anchors keep their meaning.
  const std::string_view text = found->second.text;
  const bool is_parenthesized = !settings_.lex_compatible && !text.starts_with('^') &&
                                !text.ends_with('$') && !(in_context_ && pattern_ends_here());
  expansions_.push_back({name, found->second, is_parenthesized});
  return is_parenthesized ? std::optional(opened(use, flags_.back())) : std::nullopt;
}

std::optional<PatternToken> PatternScanner::read_parenthesis() {
  LexCursor& in = input();
  const std::size_t start = in.at++;
  Flags flags = flags_.back();
  if (in.accept("?#")) {
    in.take_while([](char c) { return c != ')'; });
    if (in.accept(")")) return std::nullopt;
    throw LexFault(in.span_of(in.text.substr(start, 3)), "this comment is never closed by )");
  }
  if (!in.accept("?")) return opened(in.since(start), flags);
  for (bool on = true; !in.accept(":"); ++in.at) {
    switch (to_lower(in.rest().substr(0, 1))[0]) {
      case '-': on = false; break;
      case 'i': flags.caseless = on; break;
      case 's': flags.dot_takes_newline = on; break;
      case 'x': flags.ignores_blanks = on; break;
      default: throw LexFault(in.here(), "expected the flags i, s or x and a colon, as in (?i:if)");
    }
  }
  return opened(in.since(start), flags);
}

PatternToken PatternScanner::opened(Span span, Flags flags) {
  flags_.push_back(flags);
  return {TokenKind::open, span};
}

PatternToken PatternScanner::closed(Span span) {
  if (flags_.size() == 1) throw LexFault(span, "this ) closes nothing; a plain one is \\)");
  flags_.pop_back();
  return {TokenKind::close, span};
}

}  // namespace anoa
