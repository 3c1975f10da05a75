/* The scanner of c.l, for re2c. It scans only from memory, and counts no lines. */
#include "re2c_glue.h"

int yylex(void) {
  BEGIN_SCANNING;
  /*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:yyfill:enable = 0;
    digit = [0-9];
    hex = [0-9a-fA-F];
    exponent = [eE][-+]? digit+;
    escape = "\\" [^\x00];

    "\x00" { return 0; }
    [ \t\n\v\f\r]+ | "\\\n" | "//" [^\n\x00]*
      | "/*" ([^*\x00] | "*"+ [^*/\x00])* "*"+ "/" { goto next; }

    "auto" { GIVE(300); }
    "break" { GIVE(301); }
    "case" { GIVE(302); }
    "char" { GIVE(303); }
    "const" { GIVE(304); }
    "continue" { GIVE(305); }
    "default" { GIVE(306); }
    "do" { GIVE(307); }
    "double" { GIVE(308); }
    "else" { GIVE(309); }
    "enum" { GIVE(310); }
    "extern" { GIVE(311); }
    "float" { GIVE(312); }
    "for" { GIVE(313); }
    "goto" { GIVE(314); }
    "if" { GIVE(315); }
    "inline" { GIVE(316); }
    "int" { GIVE(317); }
    "long" { GIVE(318); }
    "register" { GIVE(319); }
    "restrict" { GIVE(320); }
    "return" { GIVE(321); }
    "short" { GIVE(322); }
    "signed" { GIVE(323); }
    "sizeof" { GIVE(324); }
    "static" { GIVE(325); }
    "struct" { GIVE(326); }
    "switch" { GIVE(327); }
    "typedef" { GIVE(328); }
    "union" { GIVE(329); }
    "unsigned" { GIVE(330); }
    "void" { GIVE(331); }
    "volatile" { GIVE(332); }
    "while" { GIVE(333); }
    "_Alignas" { GIVE(334); }
    "_Alignof" { GIVE(335); }
    "_Atomic" { GIVE(336); }
    "_Bool" { GIVE(337); }
    "_Complex" { GIVE(338); }
    "_Generic" { GIVE(339); }
    "_Noreturn" { GIVE(340); }
    "_Static_assert" { GIVE(341); }
    "_Thread_local" { GIVE(342); }
    "..." { GIVE(343); }
    ">>=" { GIVE(344); }
    "<<=" { GIVE(345); }
    "+=" { GIVE(346); }
    "-=" { GIVE(347); }
    "*=" { GIVE(348); }
    "/=" { GIVE(349); }
    "%=" { GIVE(350); }
    "&=" { GIVE(351); }
    "^=" { GIVE(352); }
    "|=" { GIVE(353); }
    ">>" { GIVE(354); }
    "<<" { GIVE(355); }
    "++" { GIVE(356); }
    "--" { GIVE(357); }
    "->" { GIVE(358); }
    "&&" { GIVE(359); }
    "||" { GIVE(360); }
    "<=" { GIVE(361); }
    ">=" { GIVE(362); }
    "==" { GIVE(363); }
    "!=" { GIVE(364); }
    "##" { GIVE(365); }

    [a-zA-Z_][a-zA-Z_0-9]* { GIVE(256); }
    ("0" [xX] hex+ | digit+) [uUlL]* { GIVE(257); }
    (digit+ exponent | (digit* "." digit+ | digit+ ".") exponent?) [fFlL]? { GIVE(258); }
    [uUL]? "'" ([^'\\\n\x00] | escape)+ "'" { GIVE(259); }
    ("u8" | [uUL])? ["] ([^"\\\n\x00] | escape)* ["] { GIVE(260); }
    * { GIVE(*start); }
  */
}
