#include "syntax/parse_rules.hpp"

#include <utility>

#include "base/text.hpp"
#include "syntax/parse_declaration.hpp"

// NOLINTBEGIN(misc-no-recursion): `kDeepestShorthand` bounds the depth.
namespace anoa {
namespace {

using Kind = Token::Kind;

class RuleParser {
 public:
  explicit RuleParser(TokenCursor& in) : in_(in) {}

  /// `in_` is at the colon.
  std::vector<Alternative> parse_alternatives() {
    std::vector<Alternative> alternatives;
    do {
      alternatives.push_back(parse_alternative());
    } while (in_.at(Kind::bar));
    return alternatives;
  }

 private:
  bool at_next_part() const {
    return in_.at(Kind::semicolon) || in_.at(Kind::bar) || in_.at_rule() || in_.at_end_of_section();
  }

  /// Takes the ':', '(' or '|' before an alternative.
  Alternative open_alternative() {
    const std::uint32_t opener = in_.position();
    const std::uint32_t offset = in_.take().span.end;
    return {.tokens = {opener, opener + 1}, .span = {offset, offset}};
  }

  void close(Alternative& alternative) {
    const std::uint32_t first = alternative.tokens.begin + 1;
    if (in_.position() > first) alternative.span = in_.span_from(first);
    alternative.tokens.end = in_.position();
  }

  Alternative parse_alternative() {
    Alternative alternative = open_alternative();
    std::uint32_t understood = in_.position();
    try {
      while (parse_element(alternative)) understood = in_.position();
      if (!at_next_part() && !in_.at(Kind::directive)) in_.fail("a symbol, an action, '|' or ';'");
    } catch (const Abandoned&) {
      skip_damage();
      alternative.is_damaged = true;
      in_.mark_skipped_from(understood);
    }
    close(alternative);
    while (in_.accept(Kind::semicolon)) ++alternative.tokens.end;
    return alternative;
  }

  /// A '|' within parentheses does not end the damaged alternative.
  void skip_damage() {
    while (!at_next_part() || (in_.at(Kind::bar) && open_ > 0)) {
      const Kind kind = in_.take().kind;
      if (kind == Kind::open) ++open_;
      if (kind == Kind::close && open_ > 0) --open_;
    }
    open_ = 0;
  }

  bool parse_element(Alternative& alternative) {
    if (in_.at(Kind::directive)) {
      const DirectiveSyntax& syntax = in_.directive_here();
      if (syntax.place != Place::in_rule && syntax.place != Place::before_or_in_rule) return false;
      alternative.modifiers.push_back(parse_declaration(in_, syntax));
      return true;
    }
    if (in_.at(Kind::equals) && in_.peek(1).kind == Kind::code) {
      in_.diagnostics()
          .warn(Warning::deprecated, in_.take().span, "an action needs no '='")
          .fix("");
    }
    if (in_.at_symbol() || in_.at(Kind::open)) {
      alternative.elements.push_back(parse_operand());
      return true;
    }
    Element element;
    if (in_.at(Kind::tag)) {
      element.tag = in_.take_type();
      element.token = in_.expect(Kind::code, "an action after this type");
    } else if (in_.at(Kind::code) || in_.at(Kind::predicate)) {
      element.token = in_.take();
    } else {
      return false;
    }
    if (element.token.kind != Kind::predicate) element.name = in_.accept(Kind::name);
    alternative.elements.push_back(std::move(element));
    return true;
  }

  /// A symbol, a call or a group, and its suffixes.
  Element parse_operand() {
    const std::uint32_t first = in_.position();
    Element element = in_.at(Kind::open) ? parse_group() : parse_symbol_or_call();
    parse_name_and_type(element);
    for (std::size_t depth = open_ + 1; in_.at(Kind::suffix); ++depth) {
      check_depth(depth);
      Element repeated{in_.take(), std::exchange(element.name, {})};
      Shorthand shorthand{Shorthand::Kind::suffix, in_.span_from(first)};
      shorthand.arguments.push_back(std::move(element));
      element = with(std::move(repeated), std::move(shorthand));
      parse_name_and_type(element);
    }
    return element;
  }

  void parse_name_and_type(Element& element) {
    if (element.shorthand && in_.at(Kind::tag)) element.tag = in_.take_type();
    if (!element.name) element.name = in_.accept(Kind::name);
    if (element.shorthand && !element.tag && in_.at(Kind::tag)) element.tag = in_.take_type();
  }

  Element with(Element element, Shorthand shorthand) {
    in_.diagnostics().warn(Warning::yacc, shorthand.span, "POSIX yacc has no shorthand in rules");
    element.shorthand = std::make_shared<const Shorthand>(std::move(shorthand));
    return element;
  }

  Element parse_symbol_or_call() {
    const std::uint32_t first = in_.position();
    const Token symbol = in_.expect_symbol();
    const bool is_call = symbol.kind == Kind::identifier && in_.at(Kind::open) &&
                         in_.peek().span.begin == symbol.span.end;
    if (!is_call) return {symbol};
    check_depth(++open_);
    in_.take();
    Shorthand call{Shorthand::Kind::call};
    do {
      call.arguments.push_back(parse_operand());
    } while (in_.accept(Kind::comma));
    if (!in_.at(Kind::close)) {
      in_.fail(sformat("',' or ')' in this call of {0} (for a group, put a blank after {0})",
                       symbol.text));
    }
    in_.take();
    --open_;
    call.span = in_.span_from(first);
    return with({symbol}, std::move(call));
  }

  Element parse_group() {
    const std::uint32_t first = in_.position();
    const Token opener = in_.peek();
    check_depth(++open_);
    Shorthand group{Shorthand::Kind::group};
    do {
      Alternative& alternative = group.alternatives.emplace_back(open_alternative());
      while (parse_element(alternative)) {
      }
      close(alternative);
    } while (in_.at(Kind::bar));
    if (at_next_part()) {
      in_.diagnostics().error(opener.span, "this '(' has no matching ')'");
      throw Abandoned();
    }
    in_.expect(Kind::close, "a symbol, an action, '|' or ')'");
    --open_;
    group.span = in_.span_from(first);
    return with({opener}, std::move(group));
  }

  void check_depth(std::size_t depth) {
    if (depth <= kDeepestShorthand) return;
    in_.diagnostics().error(
        in_.peek().span,
        sformat("groups, calls and suffixes nest more than {} deep here", kDeepestShorthand));
    throw Abandoned();
  }

  TokenCursor& in_;
  std::size_t open_ = 0;  // How many parentheses are.
};

}  // namespace

RuleGroup parse_rule_group(TokenCursor& in) {
  return {in.take(), in.accept(Kind::name), RuleParser(in).parse_alternatives()};
}

RuleDefinition parse_rule_definition(TokenCursor& in) {
  in.diagnostics().warn(Warning::yacc, in.take().span, "POSIX yacc has no %rule");
  RuleDefinition rule;
  if (in.at(Kind::directive) && in.directive_here().directive == Directive::inline_) {
    rule.inline_keyword = in.take();
  }
  rule.group.lhs = in.expect(Kind::identifier, "the name of a rule");
  if (in.accept(Kind::open)) {
    do {
      rule.parameters.push_back(in.expect(Kind::identifier, "the name of a parameter"));
    } while (in.accept(Kind::comma));
    in.expect(Kind::close, "',' or ')'");
  }
  rule.group.name = in.accept(Kind::name);
  if (in.at(Kind::tag)) rule.tag = in.take_type();
  if (!in.at(Kind::colon)) in.fail("':'");
  rule.group.alternatives = RuleParser(in).parse_alternatives();
  return rule;
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
