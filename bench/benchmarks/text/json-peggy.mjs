// The JSON of languages.py for Peggy, with the same checksum.
import peggy from "peggy";

export const { parse: checksum } = peggy.generate(String.raw`
start = _ head:value rest:value* { return rest.reduce((a, b) => (2 + 3 * a + 5 * b) & 0xFFFFFF, head); }
value
  = n:string { return (3 + 3 * n) & 0xFFFFFF; }
  / "{" _ sum:members? "}" _ { return sum === null ? 10 : (11 + 5 * sum) & 0xFFFFFF; }
  / "[" _ sum:values? "]" _ { return sum === null ? 8 : (9 + 5 * sum) & 0xFFFFFF; }
  / text:$("-"? ("0" / [1-9][0-9]*) ("." [0-9]+)? ([eE] [-+]? [0-9]+)?) _ { return 4 + 3 * text.length; }
  / "true" _ { return 5; } / "false" _ { return 6; } / "null" _ { return 7; }
values = head:value rest:("," _ @value)* { return rest.reduce((a, b) => (13 + 3 * a + 7 * b) & 0xFFFFFF, head); }
members = key:string ":" _ head:value rest:("," _ @string ":" _ @value)* {
  return rest.reduce((a, [k, v]) => (15 + 3 * a + 7 * k + 11 * v) & 0xFFFFFF, (14 + 3 * key + 7 * head) & 0xFFFFFF);
}
string = text:$('"' ([^"\\\x00-\x1f] / "\\" (["\\/bfnrt] / "u" [0-9a-fA-F]|4|))* '"') _ { return text.length; }
_ = [ \t\r\n]*
`);
