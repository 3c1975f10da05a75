// Walks Go's grammar and gives each token its gap and its indent.
//
// It keeps the line breaks that gofmt keeps, and opens every block and struct onto several lines.
// The result need not be what gofmt would make of the code, only something that gofmt leaves alone.
#pragma once

#include <functional>

#include "emit/go/layout/spacing.hpp"

// NOLINTBEGIN(misc-no-recursion): Formatter bounds the depth of the code that it follows.
namespace anoa::golayout {

/// Each of its walks throws `NotUnderstood`.
class Formatter {
 public:
  Formatter(Text& text, int indent) : text_(text), tokens_(text.tokens), indent_(indent) {}

  void declarations();
  void statements();
  void fields();
  void finish();

 private:
  using Item = std::function<void()>;
  class Nesting;

  // cursor.cpp
  Token& peek(std::size_t ahead = 0) { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
  bool is(std::string_view text) { return peek().text == text; }
  bool at_closer();
  std::size_t take();
  std::size_t expect(std::string_view text);
  bool accept(std::string_view text);
  void space() { peek().gap.space = true; }
  void spaced(std::string_view sign);
  void drop_semicolons();
  /// Keeps a line break that the next token has in the source, and says whether it has one.
  bool keep_break();
  void force_break();
  bool has_comment_before(std::size_t token) const;
  /// Items with commas between them. From the first line break on they are indented.
  void list(const Item& item, bool may_start_with_break);
  void bracketed_list(std::string_view opener, std::string_view closer, const Item& item);
  /// One item on each line, up to the closing bracket.
  void lines(const Item& item);
  void indented_until(std::string_view closer, const Item& contents);

  // expressions.cpp
  Expression expression(int lowest_level = 1);
  Expression unary();
  Expression operand();
  static void extend(Expression& head, Expression::Kind kind);
  void selector(Expression& head);
  void call(Expression& head);
  void index(Expression& head);
  void composite();
  void lone_expression() { space_out(expression(), 1, tokens_); }
  std::vector<Expression> expressions(bool may_start_with_break);

  // types.cpp
  bool at_type();
  bool at_name_before_type();
  void type();
  void type_union();
  void members(const Item& member);
  void field();
  void parameters(std::string_view opener, std::string_view closer);
  void signature();
  void declaration();
  void value_specs();
  void value_spec(bool is_aligned);
  void type_spec(bool is_aligned);
  void function();

  // statements.cpp
  void statement();
  void simple_statement();
  void return_statement();
  void control_clause();
  void block();
  void clauses();

  Text& text_;
  std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  int indent_;
  int nesting_ = 0;
  std::size_t breaks_ = 0;  // So far, which tells whether a phrase takes several lines.
  /// In the head of `if`, `for` and `switch`, a brace after a name opens the block.
  bool in_control_clause_ = false;
  std::size_t composites_ = 0;
};

/// Bounds the recursion, and lifts the rule of control clauses inside brackets.
class Formatter::Nesting {
 public:
  explicit Nesting(Formatter& formatter, bool is_bracket = true)
      : formatter_(formatter), was_in_control_clause_(formatter.in_control_clause_) {
    constexpr int kDeepest = 400;
    if (++formatter_.nesting_ > kDeepest) throw NotUnderstood();
    if (is_bracket) formatter_.in_control_clause_ = false;
  }
  ~Nesting() {
    --formatter_.nesting_;
    formatter_.in_control_clause_ = was_in_control_clause_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;

 private:
  Formatter& formatter_;
  bool was_in_control_clause_;
};

}  // namespace anoa::golayout
// NOLINTEND(misc-no-recursion)
