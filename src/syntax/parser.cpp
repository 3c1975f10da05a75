#include "syntax/parser.hpp"

#include <algorithm>

#include "base/text.hpp"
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
  /// `tree` has its tokens, and gets its statements.
  Parser(SyntaxTree& tree, const Notation& notation, Diagnostics& diagnostics)
      : tree_(tree), tokens_(tree.tokens), notation_(notation), diagnostics_(diagnostics) {}

  void parse() && {
    while (!at(Kind::separator) && !at(Kind::end) && !at_rule()) {
      add_statement(&Parser::parse_preamble);
    }
    if (at(Kind::separator)) {
      parse_after_separator();
    } else if (at_rule() || !diagnostics_.has_errors()) {
      diagnostics_.error(peek().span, "missing '%%' between the declarations and the rules");
    }
    if (!at(Kind::end)) {
      const TokenRange rest{next_, static_cast<std::uint32_t>(tokens_.size() - 1)};
      tree_.statements.push_back({rest, Unreadable()});
      tree_.skipped.push_back(rest);
      next_ = rest.end;
    }
    add_lone_token(Punctuation());
  }

 private:
  using Content = decltype(Statement::content);

  void add_lone_token(Content content) {
    tree_.statements.push_back({{next_, next_ + 1}, std::move(content)});
    ++next_;
  }

  void parse_after_separator() {
    const Span separator = peek().span;
    add_lone_token(Punctuation());
    const std::size_t first_rule = next_;
    while (!at(Kind::epilogue) && !at(Kind::end)) add_statement(&Parser::parse_among_rules);
    if (!has_rules_ && (next_ == first_rule || !diagnostics_.has_errors())) {
      diagnostics_.error(separator, "the grammar has no rules");
    }
    if (at(Kind::epilogue)) add_lone_token(Epilogue{peek()});
  }

  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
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

  bool at_end_of_section() const {
    return at(Kind::separator) || at(Kind::epilogue) || at(Kind::end);
  }

  /// After an error, all up to the next declaration or rule is one unreadable statement.
  void add_statement(Content (Parser::*parse_one)()) {
    const std::uint32_t start = next_;
    try {
      Content content = (this->*parse_one)();
      tree_.statements.push_back({{start, next_}, std::move(content)});
    } catch (const Abandoned&) {
      if (next_ == start) ++next_;
      const bool in_rules = parse_one == &Parser::parse_among_rules;
      const auto at_declaration = [&] { return at(Kind::directive) || at(Kind::prologue); };
      while (!at_end_of_section() && !(in_rules ? at_rule() : at_declaration())) {
        if (take().kind == Kind::semicolon && in_rules && at(Kind::identifier)) break;
      }
      tree_.statements.push_back({{start, next_}, Unreadable()});
      tree_.skipped.push_back({start, next_});
    }
  }

  Content parse_preamble() {
    if (accept(Kind::semicolon)) return Punctuation();
    if (at(Kind::prologue)) return Prologue{take()};
    if (!at(Kind::directive)) fail("a directive or '%%'");
    const DirectiveSyntax& syntax = directive_here();
    if (syntax.place == Place::in_rule) misplaced("in a rule");
    return parse_declaration(syntax);
  }

  Content parse_among_rules() {
    if (at_rule()) return parse_rules();
    if (at(Kind::identifier)) {
      const Token lhs = take();
      fail(sformat("':' after '{}'", lhs.text));
    }
    if (!at(Kind::directive)) fail("a rule");
    const DirectiveSyntax& syntax = directive_here();
    if (syntax.place == Place::in_rule) misplaced("in a rule");
    if (syntax.place != Place::before_or_among_rules) misplaced("before the first '%%'");
    Declaration declaration = parse_declaration(syntax);
    expect(Kind::semicolon, "';' after a declaration among the rules");
    return declaration;
  }

  [[noreturn]] void misplaced(std::string_view place) {
    diagnostics_.error(peek().span, sformat("{} belongs {}", peek().text, place));
    throw Abandoned();
  }

  const DirectiveSyntax& directive_here() {
    const std::string_view name = peek().text.substr(1);
    const DirectiveSyntax* syntax = find_directive(notation_.directive_for(name));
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
        return add(notation_.is_message != nullptr && at(Kind::identifier) ? Kind::identifier
                                                                           : Kind::string,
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
    // A notation that allows empty declarations does so only for those that POSIX has.
    const bool may_be_empty = notation_.allows_empty_declarations &&
                              declaration.directive != Directive::nterm &&
                              declaration.directive != Directive::precedence;
    Token tag;
    while ((declaration.entries.empty() && !may_be_empty) || at(Kind::tag) || at_symbol()) {
      if (at(Kind::tag)) tag = notation_.allows_empty_declarations ? take() : take_type();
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

  RuleGroup parse_rules() {
    has_rules_ = true;
    RuleGroup group{take(), accept(Kind::name)};
    do {
      group.alternatives.push_back(parse_alternative());
    } while (at(Kind::bar));
    return group;
  }

  Alternative parse_alternative() {
    const std::uint32_t opener = next_++;
    Alternative alternative{.span = {previous().span.end, previous().span.end}};
    const auto at_next_part = [&] {
      return at(Kind::semicolon) || at(Kind::bar) || at_rule() || at_end_of_section();
    };
    std::uint32_t understood = next_;
    try {
      while (parse_element(alternative)) understood = next_;
      if (!at_next_part() && !at(Kind::directive)) fail("a symbol, an action, '|' or ';'");
    } catch (const Abandoned&) {
      while (!at_next_part()) ++next_;
      alternative.is_damaged = true;
      tree_.skipped.push_back({understood, next_});
    }
    if (next_ > opener + 1) alternative.span = tokens_[opener + 1].span.through(previous().span);
    while (accept(Kind::semicolon)) {
    }
    alternative.tokens = {opener, next_};
    return alternative;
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

  SyntaxTree& tree_;
  std::span<const Token> tokens_;
  const Notation& notation_;
  Diagnostics& diagnostics_;
  std::uint32_t next_ = 0;
  bool has_rules_ = false;
};

/// The tree of a file that is no grammar.
SyntaxTree unreadable_tree(const SourceFile& source) {
  const Span whole = source.whole();
  SyntaxTree tree{.tokens = {{.kind = Kind::end, .span = {whole.end, whole.end}}},
                  .is_cut_short = true};
  if (whole.size() > 0) tree.trivia.push_back({Trivia::Kind::bad_text, whole});
  tree.statements.push_back({{0, 1}, Punctuation()});
  return tree;
}

}  // namespace

SyntaxTree parse_grammar(SourceFile& source, const Notation& notation, Diagnostics& diagnostics) {
  if (const std::optional<Note> cause = find_wrong_encoding(source.text())) {
    diagnostics.error(cause->span, cause->message);
    return unreadable_tree(source);
  }
  const Diagnostics before = diagnostics;
  Tokens scanned = scan(source, notation, diagnostics);
  for (const auto& [offset, file, number] : scanned.line_directives) {
    source.renumber_from(offset, file.value_or(std::string(source.line_at(offset).file)), number);
  }
  SyntaxTree tree{.tokens = std::move(scanned.tokens),
                  .trivia = std::move(scanned.trivia),
                  .sigils = std::move(scanned.sigils),
                  .is_cut_short = scanned.is_cut_short};
  Parser(tree, notation, diagnostics).parse();
  if (!diagnostics.has_errors()) return tree;
  const std::optional<Note> cause = find_lex_giveaway(source);
  if (!cause) return tree;
  diagnostics = before;
  diagnostics.error(cause->span, cause->message);
  return unreadable_tree(source);
}

}  // namespace anoa
