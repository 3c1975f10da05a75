// The JSON of languages.py, with loops as ANTLR prefers.
grammar Peer;

start: value+ EOF;
value
  : STRING | NUMBER | 'true' | 'false' | 'null'
  | '[' (value (',' value)*)? ']'
  | '{' (STRING ':' value (',' STRING ':' value)*)? '}'
  ;

STRING: '"' (~["\\\u0000-\u001F] | '\\' (["\\/bfnrt] | 'u' HEX HEX HEX HEX))* '"';
NUMBER: '-'? ('0' | [1-9] [0-9]*) ('.' [0-9]+)? ([eE] [-+]? [0-9]+)?;
BLANKS: [ \t\r\n]+ -> skip;
fragment HEX: [0-9a-fA-F];
