// The JSON of languages.py for Chevrotain, with the same checksum and the settings that its guide to
// performance advises.
import { createToken, EmbeddedActionsParser, Lexer } from "chevrotain";

const MASK = 0xFFFFFF;
const token = (pattern, at) => createToken({ name: `T${at}`, pattern });
const tokens = [
  /"(?:[^"\\\0-\x1f]|\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4}))*"/, /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/,
  ",", ":", "{", "}", "[", "]", "true", "false", "null"].map(token);
const [STRING, NUMBER, COMMA, COLON, BRACE, END_BRACE, BRACKET, END_BRACKET, TRUE, FALSE, NULL] = tokens;
const BLANKS = createToken({ name: "BLANKS", pattern: /[ \t\r\n]+/, group: Lexer.SKIPPED });
const lexer = new Lexer([BLANKS, ...tokens], { positionTracking: "onlyOffset" });

class Json extends EmbeddedActionsParser {
  constructor() {
    super(tokens);
    const $ = this;
    $.RULE("start", () => {
      let sum = $.SUBRULE($.value);
      $.MANY(() => { sum = (2 + 3 * sum + 5 * $.SUBRULE2($.value)) & MASK; });
      return sum;
    });
    $.RULE("value", () => $.OR($.choices ??= [
      { ALT: () => (3 + 3 * $.CONSUME(STRING).image.length) & MASK },
      { ALT: () => 4 + 3 * $.CONSUME(NUMBER).image.length },
      { ALT: () => $.SUBRULE($.object) },
      { ALT: () => $.SUBRULE($.array) },
      { ALT: () => $.CONSUME(TRUE) && 5 },
      { ALT: () => $.CONSUME(FALSE) && 6 },
      { ALT: () => $.CONSUME(NULL) && 7 }]));
    $.RULE("array", () => {
      let sum = null;
      $.CONSUME(BRACKET);
      $.MANY_SEP({ SEP: COMMA, DEF: () => {
        const value = $.SUBRULE($.value);
        sum = sum === null ? value : (13 + 3 * sum + 7 * value) & MASK;
      } });
      $.CONSUME(END_BRACKET);
      return sum === null ? 8 : (9 + 5 * sum) & MASK;
    });
    $.RULE("object", () => {
      let sum = null;
      $.CONSUME(BRACE);
      $.MANY_SEP({ SEP: COMMA, DEF: () => {
        const key = $.CONSUME(STRING).image.length;
        $.CONSUME(COLON);
        const value = $.SUBRULE($.value);
        sum = (sum === null ? 14 + 3 * key + 7 * value : 15 + 3 * sum + 7 * key + 11 * value) & MASK;
      } });
      $.CONSUME(END_BRACE);
      return sum === null ? 10 : (11 + 5 * sum) & MASK;
    });
    $.performSelfAnalysis();
  }
}

const parser = new Json();

export function checksum(text) {
  parser.input = lexer.tokenize(text).tokens;
  return parser.start();
}
