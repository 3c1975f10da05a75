#include "syntax/parse_declaration.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

using Kind = Token::Kind;

class DeclarationParser {
 public:
  explicit DeclarationParser(TokenCursor& in)
      : in_(in), notation_(in.notation()), diagnostics_(in.diagnostics()) {}

  Declaration parse_declaration(const DirectiveSyntax& syntax) {
    Declaration declaration{syntax.directive, in_.take()};
    // Old grammars write %output="file".
    const bool takes_equals = syntax.directive == Directive::output ||
                              syntax.directive == Directive::file_prefix ||
                              syntax.directive == Directive::name_prefix;
    const Token equals = takes_equals ? in_.accept(Kind::equals) : Token();
    parse_operands(syntax.operands, declaration);
    declaration.span = declaration.keyword.span.through(in_.previous().span);
    check_spelling(syntax, declaration, equals);
    return declaration;
  }

 private:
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
      operands.push_back(in_.expect(kind, what));
    };
    const auto add_code = [&] { add(Kind::code, "code in braces"); };
    switch (shape) {
      case Operands::none: return;
      case Operands::integer: return add(Kind::integer, "a number");
      case Operands::string: return add(Kind::string, "a string");
      case Operands::tag: return add(Kind::tag, "a name in '<' and '>'");
      case Operands::optional_string: return operands.push_back(in_.accept(Kind::string));
      case Operands::code: return add_code();
      case Operands::codes:
        for (add_code(); in_.at(Kind::code);) add_code();
        return;
      case Operands::optional_name_and_code:
        operands.push_back(in_.accept(Kind::identifier));
        return add_code();
      case Operands::name_and_value:
        add(Kind::identifier, "the name of a variable");
        return operands.push_back(in_.at(Kind::string) || in_.at(Kind::code) ||
                                          in_.at(Kind::integer)
                                      ? in_.take()
                                      : in_.accept(Kind::identifier));
      case Operands::symbol: return operands.push_back(in_.expect_symbol());
      case Operands::symbols:
        for (operands.push_back(in_.expect_symbol()); in_.at_symbol();)
          operands.push_back(in_.take());
        return;
      case Operands::symbols_and_string: return parse_label(declaration);
      case Operands::symbols_and_message:
        while (operands.empty() || !in_.accept(Kind::colon)) {
          if (!in_.peek().is_symbol()) in_.fail(operands.empty() ? "a symbol" : "a symbol or ':'");
          operands.push_back(in_.take());
        }
        return add(notation_.is_message != nullptr && in_.at(Kind::identifier) ? Kind::identifier
                                                                               : Kind::string,
                   "a message");
      case Operands::code_and_targets:
        add_code();
        while (in_.at_symbol() || in_.at(Kind::tag)) operands.push_back(in_.take());
        if (operands.size() == 1) in_.fail("a symbol or a tag");
        return;
      case Operands::names:
        for (add(Kind::identifier, "a name"); in_.at(Kind::identifier) && !in_.at_rule();)
          operands.push_back(in_.take());
        return;
      case Operands::name_and_pattern:
        add(Kind::identifier, "a name");
        return add(Kind::pattern, "a pattern between slashes");
      case Operands::patterns:
        if (!in_.at(Kind::pattern)) in_.fail("a pattern between slashes");
        declaration.lexemes = parse_patterns();
        return;
      case Operands::symbol_declarations: return parse_entries(declaration);
    }
  }

  /// A token can be a string too, so the label is the last string.
  void parse_label(Declaration& declaration) {
    std::vector<Token>& operands = declaration.operands;
    operands.push_back(in_.expect_symbol());
    while (in_.at_symbol()) operands.push_back(in_.take());
    if (in_.at(Kind::translatable_string)) return operands.push_back(in_.take());
    if (operands.size() == 1 || operands.back().kind != Kind::string) in_.fail("a string");
  }

  void parse_entries(Declaration& declaration) {
    const bool takes_codes = declaration.directive != Directive::type;
    const bool takes_patterns = declaration.directive == Directive::token && in_.has_patterns();
    const bool takes_aliases = declaration.directive == Directive::token ||
                               declaration.directive == Directive::nterm ||
                               declaration.directive == Directive::external;
    // A notation that allows empty declarations does so only for those that POSIX has.
    const bool may_be_empty = notation_.allows_empty_declarations &&
                              declaration.directive != Directive::nterm &&
                              declaration.directive != Directive::precedence;
    Token tag;
    while ((declaration.entries.empty() && !may_be_empty) || in_.at(Kind::tag) || in_.at_symbol()) {
      if (in_.at(Kind::tag))
        tag = notation_.allows_empty_declarations ? in_.take() : in_.take_type();
      if (may_be_empty && !in_.at_symbol()) continue;
      if (takes_aliases && !takes_patterns && in_.at(Kind::string))
        in_.fail("a name before this alias");
      SymbolEntry& entry = declaration.entries.emplace_back(SymbolEntry{tag, in_.expect_symbol()});
      if (takes_codes && entry.symbol.kind != Kind::string) entry.code = in_.accept(Kind::integer);
      // Where tokens are their own text, `'+' "let"` lists two.
      const bool may_have_alias =
          takes_aliases && (!takes_patterns || entry.symbol.kind == Kind::identifier);
      if (may_have_alias && (in_.at(Kind::string) || in_.at(Kind::translatable_string))) {
        entry.alias = in_.take();
      }
      if (takes_patterns) parse_lexemes(entry);
    }
  }

  bool at_directive(std::string_view text) const {
    return in_.at(Kind::directive) && in_.peek().text == text;
  }

  /// The action and the change of mode, in any order.
  void parse_effects(Lexeme& lexeme) {
    while (true) {
      if (in_.at(Kind::code) && !lexeme.action) {
        lexeme.action = in_.take();
      } else if (at_directive("%pop") && !lexeme.pop) {
        lexeme.pop = in_.take();
      } else if (at_directive("%push") && !lexeme.push) {
        in_.take();
        lexeme.push = in_.expect(Kind::identifier, "the name of a mode");
      } else {
        return;
      }
    }
  }

  std::vector<Lexeme> parse_patterns() {
    std::vector<Lexeme> lexemes;
    while (in_.at(Kind::pattern)) parse_effects(lexemes.emplace_back(Lexeme{in_.take()}));
    return lexemes;
  }

  void parse_lexemes(SymbolEntry& entry) {
    entry.lexemes = parse_patterns();
    const bool is_literal = entry.alias || entry.symbol.kind != Kind::identifier;
    if (!entry.lexemes.empty() || !is_literal) return;
    Lexeme lexeme;
    parse_effects(lexeme);
    if (lexeme.action || lexeme.push || lexeme.pop) entry.lexemes.push_back(lexeme);
  }

  TokenCursor& in_;
  const Notation& notation_;
  Diagnostics& diagnostics_;
};

}  // namespace

Declaration parse_declaration(TokenCursor& in, const DirectiveSyntax& syntax) {
  return DeclarationParser(in).parse_declaration(syntax);
}

}  // namespace anoa
