#include "syntax/parser.hpp"

#include "base/text.hpp"
#include "syntax/mistaken_file.hpp"
#include "syntax/parse_declaration.hpp"
#include "syntax/parse_rules.hpp"
#include "syntax/scanner.hpp"

namespace anoa {
namespace {

using Kind = Token::Kind;

class Parser {
 public:
  /// `tree` has its tokens, and gets its statements.
  Parser(SyntaxTree& tree, const Notation& notation, Diagnostics& diagnostics)
      : tree_(tree), in_(tree, notation, diagnostics), diagnostics_(diagnostics) {}

  void parse() && {
    while (!in_.at(Kind::separator) && !in_.at(Kind::end) && !in_.at_rule()) {
      add_statement(&Parser::parse_preamble);
    }
    if (in_.at(Kind::separator)) {
      parse_after_separator();
    } else if (in_.at_rule() || !diagnostics_.has_errors()) {
      diagnostics_.error(in_.peek().span, "missing '%%' between the declarations and the rules");
    }
    if (!in_.at(Kind::end)) {
      const TokenRange rest{in_.position(), static_cast<std::uint32_t>(tree_.tokens.size() - 1)};
      tree_.statements.push_back({rest, Unreadable()});
      tree_.skipped.push_back(rest);
      while (!in_.at(Kind::end)) in_.take();
    }
    add_lone_token(Punctuation());
  }

 private:
  using Content = decltype(Statement::content);

  void add_lone_token(Content content) {
    tree_.statements.push_back({{in_.position(), in_.position() + 1}, std::move(content)});
    in_.take();
  }

  void parse_after_separator() {
    const Span separator = in_.peek().span;
    add_lone_token(Punctuation());
    const std::size_t first_rule = in_.position();
    while (!in_.at(Kind::epilogue) && !in_.at(Kind::end)) add_statement(&Parser::parse_among_rules);
    if (!has_rules_ && (in_.position() == first_rule || !diagnostics_.has_errors())) {
      diagnostics_.error(separator, "the grammar has no rules");
    }
    if (in_.at(Kind::epilogue)) add_lone_token(Epilogue{in_.peek()});
  }

  /// After an error, all up to the next declaration or rule is one unreadable statement.
  void add_statement(Content (Parser::*parse_one)()) {
    const std::uint32_t start = in_.position();
    try {
      Content content = (this->*parse_one)();
      tree_.statements.push_back({{start, in_.position()}, std::move(content)});
    } catch (const Abandoned&) {
      if (in_.position() == start) in_.take();
      const bool in_rules = parse_one == &Parser::parse_among_rules;
      const auto at_declaration = [&] { return in_.at(Kind::directive) || in_.at(Kind::prologue); };
      while (!in_.at_end_of_section() && !(in_rules ? in_.at_rule() : at_declaration())) {
        if (in_.take().kind == Kind::semicolon && in_rules && in_.at(Kind::identifier)) break;
      }
      tree_.statements.push_back({{start, in_.position()}, Unreadable()});
      tree_.skipped.push_back({start, in_.position()});
    }
  }

  Content parse_preamble() {
    if (in_.accept(Kind::semicolon)) return Punctuation();
    if (in_.at(Kind::prologue)) return Prologue{in_.take()};
    if (!in_.at(Kind::directive)) in_.fail("a directive or '%%'");
    const DirectiveSyntax& syntax = in_.directive_here();
    refuse_if_part(syntax);
    if (syntax.directive == Directive::rule) return parse_rule_definition(in_);
    return parse_declaration(in_, syntax);
  }

  Content parse_among_rules() {
    if (in_.at_rule()) {
      has_rules_ = true;
      return parse_rule_group(in_);
    }
    if (in_.at(Kind::identifier)) {
      const Token lhs = in_.take();
      in_.fail(sformat("':' after '{}'", lhs.text));
    }
    if (!in_.at(Kind::directive)) in_.fail("a rule");
    const DirectiveSyntax& syntax = in_.directive_here();
    refuse_if_part(syntax);
    if (syntax.directive == Directive::rule) return parse_rule_definition(in_);
    if (syntax.place != Place::before_or_among_rules) in_.misplaced("before the first '%%'");
    Declaration declaration = parse_declaration(in_, syntax);
    in_.expect(Kind::semicolon, "';' after a declaration among the rules");
    return declaration;
  }

  /// For a directive that cannot start a statement.
  void refuse_if_part(const DirectiveSyntax& syntax) {
    if (syntax.place == Place::in_rule) in_.misplaced("in a rule");
    if (syntax.place == Place::after_pattern) in_.misplaced("after a pattern");
    if (syntax.place == Place::after_rule_keyword) in_.misplaced("after %rule");
  }

  SyntaxTree& tree_;
  TokenCursor in_;
  Diagnostics& diagnostics_;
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
  tree.has_patterns = std::ranges::any_of(
      tree.tokens, [](const Token& token) { return token.kind == Kind::pattern; });
  Parser(tree, notation, diagnostics).parse();
  if (!diagnostics.has_errors()) return tree;
  const std::optional<Note> cause = find_lex_giveaway(source);
  if (!cause) return tree;
  diagnostics = before;
  diagnostics.error(cause->span, cause->message);
  return unreadable_tree(source);
}

}  // namespace anoa
