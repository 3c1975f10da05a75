/* What programs use of goyacc's interface. It is generated with the prefix calc. */
%{
// Package main prints what it sees.
package main

import "fmt"
%}

%union {
  number int // A comment.
  longerName, text string
}

%left '+' MINUS
%token <number> NUMBER, Größe
%token FIXED 300 AFTER MINUS
%type <number> sum
%type <number> sum term

%error sum '+' ';' : "a sum needs a right side"

%%

input: sum ';' { fmt.Println("}\"$1", '}', $1, calcrcvr.Lookahead()) }
  | FIXED { return 7 }
  | AFTER { goto ret1 }
  | error '≠' { fmt.Println("recovered", Nerrs, Errflag) }
  ;
sum: term { fmt.Println("sees", calcrcvr.Lookahead()) }
  | sum '+' sum { $$ = $sum+$sum@2 }
  | sum MINUS { $<number>$ = $1*10 } term { $$ = $<number>3-$term }
  ;
term: NUMBER | Größe | "(" sum ")" { $$ = $2; if ($2>5) { break }; $$++ };

%%

type lexer struct { codes []int; at int }

func (l *lexer) Lex(value *calcSymType) int {
  l.at++
  value.number = l.at
  if l.at > len(l.codes) { return -1 }
  return l.codes[l.at-1]
}

func (l *lexer) Error(message string) { fmt.Println(l.at, message) }

func main() {
  fmt.Println(NUMBER, Größe, FIXED, AFTER, MINUS, calcToknames, calcPrivate, calcErrCode)
  fmt.Println(calcTokname(int(calcTok1['+'])), calcTokname(int(calcTok2[NUMBER-calcPrivate])))
  deep := []int{NUMBER}
  for len(deep) < 200 { deep = append(append([]int{'('}, deep...), ')') }
  for _, calcErrorVerbose = range []bool{false, true} {
    for _, codes := range [][]int{
      {NUMBER, '+', Größe, MINUS, NUMBER, ';'}, append(deep, ';'), {FIXED}, {AFTER},
      {NUMBER, '+', ';'}, {'(', '?', NUMBER, '≠'}, {'(', NUMBER}, {},
    } {
      var parser calcParser = calcNewParser()
      fmt.Println(parser.Parse(&lexer{codes: codes}), parser.Lookahead())
    }
  }
  calcDebug = 0
  fmt.Println(calcParse(&lexer{}))
}
