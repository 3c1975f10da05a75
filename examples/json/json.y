/* JSON, from RFC 8259. It has no actions, so it serves for every language. */

%pattern HEX /[0-9a-fA-F]/
%pattern ESCAPE /\\(["\\\/bfnrt]|u{HEX}{4})/

%token STRING "string" /"([^"\\\x00-\x1F]|{ESCAPE})*"/
%token NUMBER "number" /-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?/
%skip /[ \t\r\n]+/

%label value "a value"

%%

value
  : STRING | NUMBER | "true" | "false" | "null"
  | '[' separated_list(',', value) ']'
  | '{' separated_list(',', member) '}'
  ;

member: STRING ':' value;
