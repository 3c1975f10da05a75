@# What users code against, but for the parser and the tree.
@if typescript
  @include javascript/types.d.ts

type yyAction = (yyv: any[], yyp: number, yyparser: Parser) => unknown;
type yyTokenAction = (yytext: string, yyparser: Parser, yyplace: Location) => unknown;

@end
/** The codes of the named tokens. */
export const Kind = {
@for kinds
  ${kind.key}: ${kind.code},
@end
}/*:: as const*/;

/** A token that no sentence can continue with. */
export class ParseError extends Error {
  name = "ParseError";
  token/*: Token*/;
  location/*: Location | undefined*/;
@if scanner
  /** Where the token starts. */
  position/*: Position*/ = { line: 1, column: 1 };
@end
  /** Exactly the tokens that could have stood there. */
  expected/*: string[]*/ = [];
  /** That list, shortened by labels. */
  phrases/*: string[]*/ = [];
  /** What a repair assumes, from the token on. */
  repair/*: Edit[]*/ = [];
  /** The errors that recovery went on to find. */
  others/*: ParseError[]*/ = [];

  constructor(message/*: string*/, token/*: Token*/) {
    super(message);
    this.token = token;
    this.location = token.location;
  }
}

/** An action throws this to start error recovery. No error is reported. */
export class Recover extends Error {}

/** Returns the value of the start symbol. */
export function parse(source/*: ${scanner?string | Input$:Iterable<Token>}*/${parse.formals}, options/*: Options*/ = {})/*: Result*/ {
  const parser = new Parser(${parse.formals?${parse.argument_list}, }options);
@if scanner
  parser.input = typeof source === "string" ? new Input(source) : source;
  parser.yyrun(null);
@else
  parser.yyrun(source[Symbol.iterator]());
@end
  return parser.finish();
}
