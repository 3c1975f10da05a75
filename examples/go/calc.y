/* A calculator in Go: anoa -o calc.go calc.y && go run calc.go '1 + 2 * 3' */

%language "go"
%define parse.error exact

%{
package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"text/scanner"
)
%}

%union {
	number float64
}

%token <number> NUMBER "number"
%type <number> expression
%label expression "an expression"
%left '+' '-'
%left '*' '/'

%%

input: expression { fmt.Println($1) };

expression
  : NUMBER
  | '(' expression ')'        { $$ = $2 }
  | expression '+' expression { $$ = $1 + $3 }
  | expression '-' expression { $$ = $1 - $3 }
  | expression '*' expression { $$ = $1 * $3 }
  | expression '/' expression { $$ = $1 / $3 }
  ;

%%

type lexer struct{ words scanner.Scanner }

func (l *lexer) Lex(value *yySymType) int {
	token := l.words.Scan()
	if token == scanner.Int || token == scanner.Float {
		value.number, _ = strconv.ParseFloat(l.words.TokenText(), 64)
		return NUMBER
	}
	return int(token)
}

func (l *lexer) Error(message string) {
	fmt.Printf("column %d: %s\n", l.words.Column, message)
}

func main() {
	var l lexer
	l.words.Init(strings.NewReader(strings.Join(os.Args[1:], " ")))
	l.words.Mode = scanner.ScanFloats
	os.Exit(yyParse(&l))
}
