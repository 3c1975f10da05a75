/* Builds a tree of unique_ptr from an expression, and prints it with all its parentheses. */

%language "c++"
%define api.value.type variant
%define api.value.automove
%define api.token.constructor
%define parse.error exact
%parse-param {Tree& result}

%code requires {
#include <memory>
#include <string>

struct Node;
using Tree = std::unique_ptr<Node>;
struct Node {
  std::string text;
  Tree left, right;
};
}

%code {
#include <cctype>
#include <iostream>

static Tree node(std::string text, Tree left = {}, Tree right = {}) {
  return Tree(new Node{std::move(text), std::move(left), std::move(right)});
}

static yy::parser::symbol_type yylex() {
  char first = 0;
  if (!(std::cin >> first)) return yy::parser::make_YYEOF();
  if (!std::isalnum(static_cast<unsigned char>(first))) return {static_cast<unsigned char>(first)};
  std::string word(1, first);
  while (std::isalnum(std::cin.peek())) word += static_cast<char>(std::cin.get());
  return yy::parser::make_WORD(word);
}
}

%token <std::string> WORD "word"
%nterm <Tree> expression
%label expression "an expression"
%left '+'
%left '*'

%%

input: expression { result = $1; };

expression
  : WORD                      { $$ = node($1); }
  | '(' expression ')'        { $$ = $2; }
  | expression '+' expression { $$ = node("+", $1, $3); }
  | expression '*' expression { $$ = node("*", $1, $3); }
  ;

%%

void yy::parser::error(const std::string& message) { std::cerr << message << '\n'; }

static std::string show(const Node& tree) {
  if (!tree.left) return tree.text;
  return '(' + show(*tree.left) + ' ' + tree.text + ' ' + show(*tree.right) + ')';
}

int main() {
  Tree tree;
  if (yy::parser(tree).parse() != 0) return 1;
  std::cout << show(*tree) << '\n';
}
