// The Lua of languages.py, factored so that ANTLR needs little lookahead.
grammar Peer;

start: block EOF;
block: (statement | ';')* (('return' list? | 'break') ';'?)?;
statement
  : prefix ((',' prefix)* '=' list)?
  | 'do' block 'end'
  | 'while' exp 'do' block 'end'
  | 'repeat' block 'until' exp
  | 'if' exp 'then' block ('elseif' exp 'then' block)* ('else' block)? 'end'
  | 'for' names ('=' | 'in') list 'do' block 'end'
  | 'function' NAME ('.' NAME)* (':' NAME)? body
  | 'local' ('function' NAME body | names ('=' list)?)
  ;
names: NAME (',' NAME)*;
body: '(' (names (',' '...')? | '...')? ')' block 'end';
list: exp (',' exp)*;
exp
  : <assoc=right> exp '^' exp
  | ('not' | '-' | '#') exp
  | exp ('*' | '/' | '%') exp
  | exp ('+' | '-' | '..') exp
  | exp ('<' | '>' | '<=' | '>=' | '==' | '~=') exp
  | exp 'and' exp
  | exp 'or' exp
  | (prefix | table | NUMBER | STRING | 'nil' | 'true' | 'false' | '...' | 'function' body)
  ;
prefix: (NAME | '(' exp ')') ('.' NAME | '[' exp ']' | (':' NAME)? arguments)*;
arguments: table | STRING | '(' list? ')';
table: '{' (field ((',' | ';') field)* (',' | ';')?)? '}';
field: (NAME '=' | '[' exp ']' '=')? exp;

NAME: [A-Za-z_] [A-Za-z_0-9]*;
STRING: '"' (~["\\\n] | '\\' ~[\n])* '"' | '\'' (~['\\\n] | '\\' ~[\n])* '\'';
NUMBER: '0x' [0-9a-fA-F]+ | [0-9]+ ('.' [0-9]+)?;
BLANKS: ([ \t\r\n]+ | '--' ~[\n]*) -> skip;
