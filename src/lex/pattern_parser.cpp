#include "lex/pattern_parser.hpp"

// The scanner limits how deeply groups nest.
// NOLINTBEGIN(misc-no-recursion)
namespace anoa {
namespace {

class PatternParser {
 public:
  PatternParser(PatternScanner& scanner, const LexSettings& settings, Patterns& patterns)
      : scanner_(scanner),
        patterns_(patterns),
        counts_repeat_sequence_(settings.lex_compatible || settings.posix_compatible),
        token_(scanner.next()) {}

  RulePattern parse_rule() {
    RulePattern rule;
    rule.at_line_start = accept(Kind::caret);
    rule.whole = rule.head = parse_choice();
    if (accept(Kind::slash)) {
      rule.context = parse_choice();
    } else if (accept(Kind::dollar)) {
      rule.context = patterns_.bytes(ByteSet::single('\n'));
    }
    if (token_.kind != Kind::end) {
      throw LexFault(token_.span, "a rule can have only one trailing context, / or $");
    }
    if (rule.context) rule.whole = patterns_.sequence(std::array{rule.head, rule.context});
    return rule;
  }

 private:
  using Kind = PatternToken::Kind;

  PatternToken take() { return std::exchange(token_, scanner_.next()); }
  bool accept(Kind kind) {
    const bool found = token_.kind == kind;
    if (found) take();
    return found;
  }

  Pattern parse_choice() {
    std::vector<Pattern> parts{parse_sequence()};
    while (accept(Kind::bar)) parts.push_back(parse_sequence());
    return patterns_.choice(parts);
  }

  Pattern parse_sequence() {
    std::vector<Pattern> parts{parse_atom()};
    for (;;) {
      if (token_.kind == Kind::count && counts_repeat_sequence_)
        parts = {patterns_.sequence(parts)};
      switch (token_.kind) {
        case Kind::count:
        case Kind::repeat: parts.back() = patterns_.repetition(parts.back(), take().rounds); break;
        case Kind::bytes:
        case Kind::open: parts.push_back(parse_atom()); break;
        case Kind::minus:
        case Kind::plus: throw LexFault(token_.span, std::string(kNeedsClasses));
        default: return patterns_.sequence(parts);
      }
    }
  }

  Pattern parse_atom() {
    switch (token_.kind) {
      case Kind::bytes: return patterns_.bytes(parse_set());
      case Kind::open: return parse_group();
      case Kind::count:
      case Kind::repeat:
        throw LexFault(token_.span,
                       "there is nothing before this to repeat; to match it, quote it");
      case Kind::slash:
        throw LexFault(token_.span, "trailing context needs a pattern before it; a plain / is \\/");
      default: throw LexFault(token_.span, "expected a pattern here");
    }
  }

  ByteSet parse_set() {
    ByteSet set = take().set;
    while (token_.kind == Kind::minus || token_.kind == Kind::plus) {
      const PatternToken operation = take();
      if (token_.kind != Kind::bytes) throw LexFault(operation.span, std::string(kNeedsClasses));
      set = operation.kind == Kind::minus ? set - take().set : set | take().set;
    }
    return set;
  }

  Pattern parse_group() {
    const Span opener = take().span;
    const Pattern inside = token_.kind == Kind::close ? patterns_.sequence({}) : parse_choice();
    if (token_.kind == Kind::slash) {
      throw LexFault(token_.span,
                     "trailing context cannot stand in parentheses or in a "
                     "definition; a plain / is \\/");
    }
    if (!accept(Kind::close)) throw LexFault(opener, "this ( is never closed");
    return inside;
  }

  static constexpr std::string_view kNeedsClasses =
      "{-} and {+} need a class on each side, as in [a-z]{-}[aeiou]";

  PatternScanner& scanner_;
  Patterns& patterns_;
  bool counts_repeat_sequence_;
  PatternToken token_;
};

}  // namespace

RulePattern parse_rule_pattern(PatternScanner& scanner, const LexSettings& settings,
                               Patterns& patterns) {
  return PatternParser(scanner, settings, patterns).parse_rule();
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
