/* The scanner of json.l, for re2c. It scans only from memory, and counts no lines. */
#include "re2c_glue.h"

int yylex(void) {
  BEGIN_SCANNING;
  /*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:yyfill:enable = 0;

    "\x00" { return 0; }
    [ \t\n\r]+ { goto next; }
    "true" { GIVE(256); }
    "false" { GIVE(257); }
    "null" { GIVE(258); }
    "-"? ("0" | [1-9][0-9]*) ("." [0-9]+)? ([eE][-+]?[0-9]+)? { GIVE(259); }
    ["] ([^"\\\x00-\x1f] | "\\" ["\\/bfnrt] | "\\u" [0-9a-fA-F]{4})* ["] { GIVE(260); }
    * { GIVE(*start); }
  */
}
