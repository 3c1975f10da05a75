/* The syntax of Python 3.11, from "The Python Language Reference".

   It leaves to a later pass what the reference states in prose or by a second reading: which
   expressions can be assigned to, the order of parameters and of arguments, what is inside a
   string, and whether tabs are used consistently. The text must be UTF-8. */

%code {
#include <string.h>

enum { DEEPEST = 100 };

/* What the hook at the end of this file keeps. */
static struct layout {
  int brackets;          /* How many are open. */
  int is_line_open;      /* Whether the logical line has a token. */
  size_t column;         /* Of that line, once it is measured. */
  size_t levels[DEEPEST], depth;
} layout;
}

%initial-action { memset(&layout, 0, sizeof layout); }

%pattern DIGITS   /\d(_?\d)*/
%pattern INTEGER  /[1-9](_?\d)*|0(_?0)*|0[xX](_?[0-9a-fA-F])+|0[oO](_?[0-7])+|0[bB](_?[01])+/
%pattern POINTED  /{DIGITS}?\.{DIGITS}|{DIGITS}\./
%pattern FLOAT    /{POINTED}|({DIGITS}|{POINTED})[eE][-+]?{DIGITS}/
%pattern ESCAPE   /\\(.|\r?\n)/
%pattern SHORT    /'([^'\\\n]|{ESCAPE})*'|"([^"\\\n]|{ESCAPE})*"/
%pattern LONG     /'''('{0,2}([^'\\]|{ESCAPE}))*'''|"""("{0,2}([^"\\]|{ESCAPE}))*"""/

%token NAME "name" /[\p{XID_Start}_]\p{XID_Continue}*/
%token NUMBER "number" /{INTEGER}|{FLOAT}|({FLOAT}|{DIGITS})[jJ]/
%token STRING "string" /([rRuUfF]|[fF][rR]|[rR][fF])?({SHORT}|{LONG})/
%token BYTES "bytes" /([bB][rR]?|[rR][bB])({SHORT}|{LONG})/
%token '(' /\(/ { ++layout.brackets; } ')' /\)/ { --layout.brackets; }
%token '[' /\[/ { ++layout.brackets; } ']' /\]/ { --layout.brackets; }
%token '{' /\{/ { ++layout.brackets; } '}' /\}/ { --layout.brackets; }
%skip /[ \t\f\r]+/ /#.*/ /\n|\\\r?\n/

%external NEWLINE "end of line" INDENT "indent" DEDENT "dedent" MATCH "match"
%fallback NAME "case"

%left "or"
%left "and"
%precedence "not"
%left '|'
%left '^'
%left '&'
%left "<<" ">>"
%left '+' '-'
%left '*' '/' "//" '%' '@'
%precedence UNARY
%right "**"

%rule commas(item): item | commas(item) ',' item;
%rule %inline items(item): commas(item) ','?;
%rule %inline binary
  : '|' | '^' | '&' | "<<" | ">>" | '+' | '-' | '*' | '/' | "//" | '%' | '@' | "**"
  ;

%label expression "an expression"
%label statement "a statement"

%%

file: statement*;
statement: simple_line | compound;
block: ':' (simple_line | NEWLINE INDENT statement+ DEDENT);

simple_line: separated_nonempty_list(';', simple) ';'? NEWLINE;
simple
  : value
  | assignment
  | expressions augmented value
  | expression ':' expression ('=' value)?
  | "return" expressions?
  | "raise" (expression ("from" expression)?)?
  | "assert" expression (',' expression)?
  | "del" targets
  | ("global" | "nonlocal") commas(NAME)
  | "import" commas((dotted ("as" NAME)?))
  | "from" (dots? dotted | dots) "import" ('*' | commas(alias) | '(' items(alias) ')')
  | "pass" | "break" | "continue"
  ;
assignment: expressions '=' (value | assignment);
augmented
  : "+=" | "-=" | "*=" | "/=" | "//=" | "%=" | "@=" | "&=" | "|=" | "^=" | "<<=" | ">>=" | "**="
  ;
dotted: NAME | dotted '.' NAME;
dots: ('.' | "...")+;
alias: NAME ("as" NAME)?;

compound
  : "if" named block ("elif" named block)* else?
  | "while" named block else?
  | "async"? "for" targets "in" expressions block else?
  | "async"? "with" (commas(resource) | bound_resources) block
  | "try" block (finally | (handler+ | group_handler+) else? finally?)
  | decorator* "class" NAME arguments? block
  | decorator* "async"? "def" NAME '(' items(parameter)? ')' ("->" expression)? block
  | MATCH items(star_named) ':' NEWLINE INDENT case+ DEDENT
  ;
else: "else" block;
finally: "finally" block;
handler: "except" (expression ("as" NAME)?)? block;
group_handler: "except" '*' expression ("as" NAME)? block;
decorator: '@' named NEWLINE;

resource: expression | bound_resource;
bound_resource: expression "as" target;
/* Up to the first "as", this is a tuple. */
bound_resources: '(' (commas(star_named) ',')? bound_resource (',' resource)* ','? ')';

parameter
  : NAME (':' expression)? ('=' expression)?
  | '*' (NAME (':' star_expression)?)?
  | "**" NAME (':' expression)?
  | '/'
  ;
lambda_parameter: NAME ('=' expression)? | '*' NAME? | "**" NAME | '/';

case: "case" items(star_pattern) ("if" named)? block;
star_pattern: pattern | '*' NAME;
pattern: separated_nonempty_list('|', closed_pattern) ("as" NAME)?;
closed_pattern
  : constant_pattern
  | dotted '(' items((pattern | NAME '=' pattern))? ')'
  | '(' items(star_pattern)? ')'
  | '[' items(star_pattern)? ']'
  | '{' items((constant_pattern ':' pattern | "**" NAME))? '}'
  ;
constant_pattern: '-'? NUMBER (('+' | '-') NUMBER)? | constant | dotted;

value: expressions | yield;
yield: "yield" ("from" expression | expressions?);
expressions: items(star_expression);
star_expression: expression | '*' arithmetic;
star_named: named | '*' arithmetic;
named: expression | NAME ":=" expression;
targets: items(target);
target: '*'? primary;

expression
  : logic
  | logic "if" logic "else" expression
  | "lambda" items(lambda_parameter)? ':' expression
  ;
logic: comparison | "not" logic | logic "and" logic | logic "or" logic;
comparison: arithmetic | comparison relation arithmetic;
relation: '<' | '>' | "==" | ">=" | "<=" | "!=" | "is" "not"? | "not"? "in";
arithmetic
  : "await"? primary
  | ('+' | '-' | '~') arithmetic %prec UNARY
  | arithmetic binary arithmetic
  ;

primary
  : NAME | NUMBER | constant | "..."
  | primary '.' NAME
  | primary arguments
  | primary '[' items(slice) ']'
  | '(' (items(star_named)? | yield | named loop+) ')'
  | '[' (items(star_named)? | named loop+) ']'
  | '{' (items(star_named) | items(entry)? | (named | expression ':' expression) loop+) '}'
  ;
constant: STRING+ | BYTES+ | "None" | "True" | "False";
arguments: '(' (items(argument)? | named loop+) ')';
argument: named | NAME '=' expression | ('*' | "**") expression;
slice: named | '*' expression | expression? ':' expression? (':' expression?)?;
entry: expression ':' expression | "**" arithmetic;
loop: "async"? "for" targets "in" logic ("if" logic)*;

%%

static size_t end_of_line(const yyinput *in, size_t at) {
  const char *end = (const char *) memchr(in->text + at, '\n', in->length - at);
  return end ? (size_t) (end - in->text) : in->length;
}

static int has(const yyinput *in, size_t at, const char *text, size_t length) {
  return length <= in->length - at && memcmp(in->text + at, text, length) == 0;
}

static size_t end_of_string(const yyinput *in, size_t at) {
  const char *quote = in->text + at;
  const size_t length = has(in, at, "'''", 3) || has(in, at, "\"\"\"", 3) ? 3 : 1;
  for (at += length; at < in->length; at += in->text[at] == '\\' ? 2 : 1)
    if (has(in, at, quote, length)) return at + length;
  return in->length;
}

/* `match (x)` may be a call. Only the end of the line tells, which is too far for %fallback. */
static int starts_match_statement(const yyinput *in, size_t at) {
  int brackets = 0;
  char last = 0;
  if (!has(in, at, "match", 5) || (at += 5) == in->length || !strchr(" \t\\([{'\"+-~*.", in->text[at]))
    return 0;
  while (at < in->length && (in->text[at] != '\n' || brackets > 0 || last == '\\')) {
    const char c = in->text[at];
    brackets += (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
    if (!strchr(" \t\r\f#", c)) last = c;
    at = c == '#' ? end_of_line(in, at) : c == '\'' || c == '"' ? end_of_string(in, at) : at + 1;
  }
  return last == ':';
}

/* Passes blank lines, comments and the margin of the next line, and measures that margin. */
static void pass_margin(yyinput *in) {
  size_t at;
  for (at = in->end; at < in->length; ++at) {
    const char c = in->text[at];
    if (c == '#') at = end_of_line(in, at) - 1;
    else if (c == ' ') ++layout.column;
    else if (c == '\t') layout.column += 8 - layout.column % 8;
    else if (c == '\n' || c == '\r' || c == '\f') layout.column = 0;
    else break;
  }
  if (at == in->length) layout.column = 0;
  in->begin = in->end = at;
}

int yyexternal(yyinput *in, YYSTYPE *value) {
  (void) value;
  if (layout.is_line_open) {
    if (layout.brackets > 0 || (in->end < in->length && in->text[in->end] != '\n')) return 0;
    layout.is_line_open = 0;
    return NEWLINE;
  }
  pass_margin(in);
  if (layout.column > layout.levels[layout.depth]) {
    if (layout.depth + 1 == DEEPEST) return YYUNDEF;
    layout.levels[++layout.depth] = layout.column;
    return INDENT;
  }
  if (layout.column < layout.levels[layout.depth]) {
    --layout.depth;
    return DEDENT;
  }
  layout.is_line_open = in->end < in->length;
  if (!starts_match_statement(in, in->end) || !yycan_take(in, MATCH)) return 0;
  in->end += strlen("match");
  return MATCH;
}
