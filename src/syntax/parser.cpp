#include "syntax/parser.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "syntax/goyacc_spelling.hpp"
#include "syntax/mistaken_file.hpp"
#include "syntax/scanner.hpp"

namespace anoa {
namespace {

using Kind = Token::Kind;

/// Thrown, once the error is reported, to give up on the current declaration or rule.
struct Abandoned : std::exception {};

std::string describe(const Token& token) {
  switch (token.kind) {
    case Kind::code:
    case Kind::predicate: return "a block of code";
    case Kind::prologue: return "'%{'";
    case Kind::tag: return sformat("the tag <{}>", token.text);
    case Kind::name: return sformat("[{}]", token.text);
    case Kind::epilogue: return "'%%'";
    case Kind::end: return "the end of the file";
    case Kind::character:
    case Kind::string:
    case Kind::translatable_string: return std::string(token.text);
    default: return sformat("'{}'", token.text);
  }
}

class Parser {
 public:
  Parser(Tokens tokens, Dialect dialect, Diagnostics& diagnostics)
      : tokens_(std::move(tokens.tokens)), diagnostics_(diagnostics) {
    tree_.dialect = dialect;
    tree_.sigils = std::move(tokens.sigils);
    tree_.statements.reserve(std::ranges::count_if(tokens_, [](const Token& token) {
      return token.kind == Kind::bar || token.kind == Kind::colon || token.kind == Kind::directive;
    }));
  }

  SyntaxTree parse() && {
    while (!at(Kind::separator) && !at(Kind::end) && !at_rule()) {
      recovering(&Parser::parse_preamble);
    }
    if (!accept(Kind::separator)) {
      if (at_rule() || !diagnostics_.has_errors()) {
        diagnostics_.error(peek().span, "missing '%%' between the declarations and the rules");
      }
      return std::move(tree_);
    }
    const Span separator = previous().span;
    const std::size_t first_rule = next_;
    while (!at(Kind::epilogue) && !at(Kind::end)) recovering(&Parser::parse_among_rules);
    if (!has_rules_ && (next_ == first_rule || !diagnostics_.has_errors())) {
      diagnostics_.error(separator, "the grammar has no rules");
    }
    tree_.epilogue = accept(Kind::epilogue);
    return std::move(tree_);
  }

 private:
  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  bool is_goyacc() const { return tree_.dialect == Dialect::goyacc; }
  const Token& previous() const { return tokens_[next_ - 1]; }
  bool at(Kind kind) const { return peek().kind == kind; }
  Token take() { return tokens_[next_++]; }
  Token accept(Kind kind) { return at(kind) ? take() : Token(); }
  Token expect(Kind kind, std::string_view what) {
    if (!at(kind)) fail(what);
    return take();
  }
  [[noreturn]] void fail(std::string_view expected) {
    // After text that the scanner gave up on, an early end is no news.
    if (!at(Kind::end) || !diagnostics_.has_errors()) {
      diagnostics_.error(peek().span, sformat("expected {}, found {}", expected, describe(peek())));
    }
    throw Abandoned();
  }

  /// A rule needs no ';', so only the colon tells its left side from one more symbol.
  bool at_rule() const {
    return at(Kind::identifier) && peek(peek(1).kind == Kind::name ? 2 : 1).kind == Kind::colon;
  }
  bool at_symbol() const { return peek().is_symbol() && !at_rule(); }
  Token expect_symbol() {
    if (!at_symbol()) fail("a symbol");
    return take();
  }

  void recovering(void (Parser::*parse_one)()) {
    const std::size_t start = next_;
    try {
      (this->*parse_one)();
    } catch (const Abandoned&) {
      if (next_ == start) ++next_;
      const bool in_rules = parse_one == &Parser::parse_among_rules;
      const auto at_declaration = [&] { return at(Kind::directive) || at(Kind::prologue); };
      while (!at(Kind::separator) && !at(Kind::epilogue) && !at(Kind::end) &&
             !(in_rules ? at_rule() : at_declaration())) {
        if (take().kind == Kind::semicolon && in_rules && at(Kind::identifier)) break;
      }
    }
  }

  void parse_preamble() {
    if (accept(Kind::semicolon)) return;
    if (at(Kind::prologue)) {
      tree_.statements.emplace_back(Prologue{take()});
      return;
    }
    if (!at(Kind::directive)) fail("a directive or '%%'");
    const DirectiveSyntax& syntax = directive_here();
    if (syntax.place == Place::in_rule) misplaced("in a rule");
    tree_.statements.emplace_back(parse_declaration(syntax));
  }

  void parse_among_rules() {
    if (at_rule()) return parse_rules();
    if (at(Kind::identifier)) {
      const Token lhs = take();
      fail(sformat("':' after '{}'", lhs.text));
    }
    if (!at(Kind::directive)) fail("a rule");
    const DirectiveSyntax& syntax = directive_here();
    if (syntax.place == Place::in_rule) misplaced("in a rule");
    if (syntax.place != Place::before_or_among_rules) misplaced("before the first '%%'");
    tree_.statements.emplace_back(parse_declaration(syntax));
    expect(Kind::semicolon, "';' after a declaration among the rules");
  }

  [[noreturn]] void misplaced(std::string_view place) {
    diagnostics_.error(peek().span, sformat("{} belongs {}", peek().text, place));
    throw Abandoned();
  }

  const DirectiveSyntax& directive_here() {
    const std::string_view name = peek().text.substr(1);
    const DirectiveSyntax* syntax =
        is_goyacc() ? goyacc::find_directive(name) : find_directive(name);
    if (syntax != nullptr) return *syntax;
    const std::string_view closest = closest_directive(name);
    diagnostics_.error(peek().span, sformat("unknown directive {}", peek().text))
        .did_you_mean(closest.empty() ? "" : sformat("%{}", closest));
    throw Abandoned();
  }

  Declaration parse_declaration(const DirectiveSyntax& syntax) {
    Declaration declaration{syntax.directive, take()};
    // Old grammars write %output="file".
    const bool takes_equals = syntax.directive == Directive::output ||
                              syntax.directive == Directive::file_prefix ||
                              syntax.directive == Directive::name_prefix;
    const Token equals = takes_equals ? accept(Kind::equals) : Token();
    parse_operands(syntax.operands, declaration);
    declaration.span = declaration.keyword.span.through(previous().span);
    check_spelling(syntax, declaration, equals);
    return declaration;
  }

  void check_spelling(const DirectiveSyntax& syntax, const Declaration& declaration, Token equals) {
    const Token keyword = declaration.keyword;
    const auto deprecate = [&](Span span, std::string replacement) -> Diagnostic& {
      Diagnostic& warning =
          diagnostics_.warn(Warning::deprecated, span,
                            sformat("this spelling is deprecated; write '{}'", replacement));
      return warning.fix(std::move(replacement));
    };
    if (syntax.directive == Directive::name_prefix) {
      // No fix-it: api.prefix also renames the types.
      deprecate(declaration.span,
                sformat("%define api.prefix {{{}}}", declaration.operands[0].inside()))
          .fix_it.reset();
    } else if (syntax.age == DirectiveSyntax::Age::obsolete) {
      deprecate(keyword.span, std::string(syntax.replacement));
    } else if (equals) {
      deprecate(declaration.span, sformat("%{} {}", syntax.name, declaration.operands[0].text));
    } else if (keyword.text.substr(1) != syntax.name) {
      deprecate(keyword.span, sformat("%{}", syntax.name));
    } else if (syntax.age != DirectiveSyntax::Age::posix) {
      diagnostics_.warn(Warning::yacc, keyword.span, sformat("POSIX yacc has no {}", keyword.text));
    }
  }

  void parse_operands(Operands shape, Declaration& declaration) {
    std::vector<Token>& operands = declaration.operands;
    const auto add = [&](Kind kind, std::string_view what) {
      operands.push_back(expect(kind, what));
    };
    const auto add_code = [&] { add(Kind::code, "code in braces"); };
    switch (shape) {
      case Operands::none: return;
      case Operands::integer: return add(Kind::integer, "a number");
      case Operands::string: return add(Kind::string, "a string");
      case Operands::tag: return add(Kind::tag, "a name in '<' and '>'");
      case Operands::optional_string: return operands.push_back(accept(Kind::string));
      case Operands::code: return add_code();
      case Operands::codes:
        for (add_code(); at(Kind::code);) add_code();
        return;
      case Operands::optional_name_and_code:
        operands.push_back(accept(Kind::identifier));
        return add_code();
      case Operands::name_and_value:
        add(Kind::identifier, "the name of a variable");
        return operands.push_back(at(Kind::string) || at(Kind::code) || at(Kind::integer)
                                      ? take()
                                      : accept(Kind::identifier));
      case Operands::symbol: return operands.push_back(expect_symbol());
      case Operands::symbols:
        for (operands.push_back(expect_symbol()); at_symbol();) operands.push_back(take());
        return;
      case Operands::symbol_and_string:
        operands.push_back(expect_symbol());
        return at(Kind::translatable_string) ? operands.push_back(take())
                                             : add(Kind::string, "a string");
      case Operands::symbols_and_message:
        while (operands.empty() || !accept(Kind::colon)) {
          if (!peek().is_symbol()) fail(operands.empty() ? "a symbol" : "a symbol or ':'");
          operands.push_back(take());
        }
        return add(is_go(tree_.dialect) && at(Kind::identifier) ? Kind::identifier : Kind::string,
                   "a message");
      case Operands::code_and_targets:
        add_code();
        while (at_symbol() || at(Kind::tag)) operands.push_back(take());
        if (operands.size() == 1) fail("a symbol or a tag");
        return;
      case Operands::symbol_declarations: return parse_entries(declaration);
    }
  }

  void parse_entries(Declaration& declaration) {
    const bool takes_codes = declaration.directive != Directive::type;
    const bool takes_aliases =
        declaration.directive == Directive::token || declaration.directive == Directive::nterm;
    // goyacc lets its own declarations name no symbol.
    const bool may_be_empty = is_goyacc() && declaration.directive != Directive::nterm &&
                              declaration.directive != Directive::precedence;
    Token tag;
    while ((declaration.entries.empty() && !may_be_empty) || at(Kind::tag) || at_symbol()) {
      if (at(Kind::tag)) tag = is_goyacc() ? take() : take_type();
      if (may_be_empty && !at_symbol()) continue;
      if (takes_aliases && at(Kind::string)) fail("a name before this alias");
      SymbolEntry& entry = declaration.entries.emplace_back(SymbolEntry{tag, expect_symbol()});
      if (takes_codes && entry.symbol.kind != Kind::string) entry.code = accept(Kind::integer);
      if (takes_aliases && (at(Kind::string) || at(Kind::translatable_string))) {
        entry.alias = take();
      }
    }
  }

  Token take_type() {
    if (peek().text.empty() || peek().text == "*") fail("a type");
    return take();
  }

  void parse_rules() {
    has_rules_ = true;
    const Token lhs = take();
    const Token lhs_name = accept(Kind::name);
    for (Token opener = take(); opener; opener = accept(Kind::bar)) {
      Alternative alternative{lhs, lhs_name, {opener.span.end, opener.span.end}};
      const std::size_t first = next_;
      while (parse_element(alternative)) {
      }
      if (next_ > first) alternative.span = tokens_[first].span.through(previous().span);
      tree_.statements.emplace_back(std::move(alternative));
      const bool ends = at(Kind::semicolon) || at(Kind::bar) || at_rule() || at(Kind::directive) ||
                        at(Kind::epilogue) || at(Kind::end);
      if (!ends) fail("a symbol, an action, '|' or ';'");
      while (accept(Kind::semicolon)) {
      }
    }
  }

  bool parse_element(Alternative& alternative) {
    if (at(Kind::directive)) {
      const DirectiveSyntax& syntax = directive_here();
      if (syntax.place != Place::in_rule && syntax.place != Place::before_or_in_rule) return false;
      alternative.modifiers.push_back(parse_declaration(syntax));
      return true;
    }
    if (at(Kind::equals) && peek(1).kind == Kind::code) {
      diagnostics_.warn(Warning::deprecated, take().span, "an action needs no '='").fix("");
    }
    Element element;
    if (at(Kind::tag)) {
      element.tag = take_type();
      element.token = expect(Kind::code, "an action after this type");
    } else if (at_symbol() || at(Kind::code) || at(Kind::predicate)) {
      element.token = take();
    } else {
      return false;
    }
    if (element.token.kind != Kind::predicate) element.name = accept(Kind::name);
    alternative.elements.push_back(element);
    return true;
  }

  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  Diagnostics& diagnostics_;
  SyntaxTree tree_;
  bool has_rules_ = false;
};

/// The scanner needs the language before it meets any code, which may come first.
std::string_view declared_language(std::string_view text) {
  constexpr std::string_view kKeyword = "%language";
  for (std::size_t at = text.find(kKeyword); at != std::string_view::npos;
       at = text.find(kKeyword, at + 1)) {
    const std::string_view before = text.substr(0, at);
    if (!trim(before.substr(before.rfind('\n') + 1)).empty()) continue;
    const std::string_view rest = trim(text.substr(at + kKeyword.size()));
    if (rest.starts_with('"')) return rest.substr(1, rest.find('"', 1) - 1);
  }
  return {};
}

}  // namespace

SyntaxTree parse_grammar(SourceFile& source, std::optional<Dialect> dialect,
                         Diagnostics& diagnostics) {
  if (const std::optional<Note> cause = find_wrong_encoding(source.text())) {
    diagnostics.error(cause->span, cause->message);
    return {};
  }
  const Diagnostics before = diagnostics;
  if (!dialect) dialect = dialect_of(declared_language(source.text()));
  SyntaxTree tree = Parser(scan(source, *dialect, diagnostics), *dialect, diagnostics).parse();
  if (!diagnostics.has_errors()) return tree;
  if (const std::optional<Note> cause = find_lex_giveaway(source.text())) {
    diagnostics = before;
    diagnostics.error(cause->span, cause->message);
  }
  return tree;
}

}  // namespace anoa
