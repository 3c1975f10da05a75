/** Parses one input, whose tokens are pushed one at a time. Actions see it as `yyparser`. */
export class Parser {
  errors/*: ParseError[]*/ = [];
@if scanner
  input = new Input("");
@end

  // The rest is private.
  yyonError/*: Options["onError"]*/;
@if parse.formals
  yyparameters/*: [${parse.formal_list}]*/;
@end
  yystates/*: number[]*/ = [${start_code}];
  yyvalues/*: any[]*/ = [undefined];
@if locations
  yyplaces/*: Location[]*/ = [${scanner?{ begin: 0, end: 0 }$:{ begin: { line: 1, column: 1 }, end: { line: 1, column: 1 } }}];
  yymade/*: Location*/ = this.yyplaces[0]; // That of the rule whose action is running.
@end
  yytop = 0;
  yytokens/*: Iterator<Token> | null*/ = null;
  // The token that was read last.
  yyvalue/*: unknown*/ = undefined;
  yyplace/*: Location | undefined*/ = undefined;
  yybegin = 0;
  yyend = 0;
  yykeyword = 0; // The soft keyword that it was not taken for.
  yyquiet = 0; // The shifts to go until errors are reported again.
  yyclears = false;
  yyisRunning = false;
  yyisAccepted = false;
  yyisStuck = false; // A tree then takes the rest of the input as errors.
  yycause/*: ParseError | null*/ = null; // What started the latest recovery.
  // The top after the last shift, and pairs of an index and the state that was overwritten there since.
  yyshifted = 0;
  yyundo/*: number[]*/ = [];
  yyundone = 0;
@if repair
  yymender/*: yyMender*/ = new yyMender(this, yyINSERTABLE);
@end

  constructor(${parse.formals?${parse.formal_list}, }options/*: Options*/ = {}) {
    this.yyonError = options.onError;
@if parse.formals
    this.yyparameters = [${parse.argument_list}];
@end
  }

  /** Takes a token, and runs the actions that it decides. */
  push(token/*: Token*/)/*: void*/ {
    if (this.yyisAccepted) throw new Error("the input has ended");
    this.yyrun([token].values());
  }

  /** Ends the input, and returns the value of the start symbol. */
  finish()/*: Result*/ {
    if (!this.yyisAccepted) {
      const end = this.yyplace?.end, value = { kind: 0, location: end === undefined ? end : { begin: end, end } };
      this.yyrun({ next: () => ({ value }) });
    }
    if (this.errors.length > 0 && !this.yyonError) throw this.yyfailure();
    return this.yyvalues[1];
  }

  /** The names of exactly the tokens that could come next. */
  expected()/*: string[]*/ {
    return this.yyasShifted(top => yyexpected(this.yystates, top).map(one => yyNAMES[one]));
  }
@if scanner.asks

  /** Whether the parser, which is asking for a token, would shift one of that kind. */
  canTake(kind/*: number | string*/)/*: boolean*/ {
    return this.yyisReadingAhead() || yyfits(this.yystates, this.yytop, yyTERMINALS.get(kind) ?? yyINVALID);
  }

  yyisReadingAhead()/*: boolean*/ {
    return this.yyisStuck${repair? || this.yymender.isBusy};
  }
@end

  /** Ends recovery, so that the next error is reported. */
  errok()/*: void*/ {
    this.yyquiet = 0;
  }

  /** Discards the token that is read and not yet shifted, once the action ends. */
  clearin()/*: void*/ {
    this.yyclears = true;
  }

  /** The next terminal, or yyNO_TOKEN if the parser must wait for one. */
  yyread()/*: number*/ {
    if (!this.yytokens) return ${scanner?yyscan(this)$:yyNO_TOKEN};
    const { done, value } = this.yytokens.next();
    if (done) return yyNO_TOKEN;
    this.yyvalue = value.value;
    this.yyplace = value.location;
@if scanner
    this.yybegin = value.location?.begin ?? this.yyend;
    this.yyend = value.location?.end ?? this.yyend;
@end
    return yyTERMINALS.get(value.kind) ?? yyINVALID;
  }

  /** With no tokens, it scans its input. */
  yyrun(tokens/*: Iterator<Token> | null*/)/*: void*/ {
    if (this.yyisRunning) throw new Error("the parser has failed, or is at work");
    this.yyisRunning = true;
    this.yyclears = false;
    this.yytokens = tokens;
    const states = this.yystates, values = this.yyvalues, undo = this.yyundo${locations?, places = this.yyplaces};
    let top = this.yytop, state = states[top], terminal = yyNO_TOKEN;
    for (;;) {
      if (state >= ${slot_count}) {
        if (terminal < 0) {
          this.yytop = top;
          terminal = ${repair?this.yymender.next()$:this.yyread()};
          if (terminal < 0) break;
        }
        state = yyaction(state, terminal);
        if (state < ${code_count}) {
          states[this.yyshifted = ++top] = state;
          values[top] = this.yyvalue;
@if locations
          places[top] = this.yyplace ?? this.yyspan(top, top - 1);
@end
          terminal = yyNO_TOKEN;
          this.yyundone = 0;
          if (this.yyquiet > 0) this.yyquiet -= 1;
          continue;
        }
        state -= ${code_count};
      }
      if (state < ${first_reducing_slot}) {
        this.yytop = top;
        if ((this.yyisAccepted = state >= ${first_accepting_slot})) break;
        terminal = this.yyafterError(terminal);
        state = states[top = this.yyrecover(top)];
        continue;
      }

      const first = top + 1 - yySLOT_LENGTHS[state], action = yyACTIONS[state];
@if locations
      this.yymade = first === top ? places[top] : this.yyspan(first, top);
@end
      if (action !== null) {
        try {
          values[first] = action(values, top, this);
        } catch (thrown) {
          if (!(thrown instanceof Recover)) throw thrown;
          this.yycause = this.yyerror("syntax error, invalid " + yyNAMES[yySLOT_SYMBOLS[state]], terminal);
          if (this.yyclears) [terminal, this.yyclears] = [yyNO_TOKEN, false];
          state = states[top = this.yyrecover(first - 1)];
          continue;
        }
        if (this.yyclears) [terminal, this.yyclears] = [yyNO_TOKEN, false];
      } else if (first > top) {
        values[first] = undefined;
      }
@if locations
      places[first] = this.yymade;
@end
      if (first <= this.yyshifted) {
        undo[this.yyundone++] = first;
        undo[this.yyundone++] = states[first];
      }
      states[top = first] = state = yygoto(states[first - 1], state);
    }
    this.yyisRunning = false;
  }
@if locations

  /** The location of some symbols on the stack. If there are none, it is empty, after the last. */
  yyspan(first/*: number*/, last/*: number*/)/*: Location*/ {
    const { end } = this.yyplaces[last];
    return { begin: first <= last ? this.yyplaces[first].begin : end, end };
  }
@end

  /** Looks at the states as they were before any reduction on the next token. */
  yyasShifted/*::<T>*/(look/*: (top: number) => T*/)/*: T*/ {
    const states = this.yystates, undo = this.yyundo;
    const swap = (at/*: number*/) => ([states[undo[at]], undo[at + 1]] = [undo[at + 1], states[undo[at]]]);
    for (let at = this.yyundone - 2; at >= 0; at -= 2) swap(at);
    const seen = look(this.yyshifted);
    for (let at = 0; at < this.yyundone; at += 2) swap(at);
    return seen;
  }

  /** An error at the token that was read last. */
  yyerror(message/*: string*/, terminal/*: number*/)/*: ParseError*/ {
    const location = ${scanner?{ begin: this.yybegin, end: this.yyend }$:this.yyplace};
    const error = new ParseError(message, { kind: yyCODES[Math.max(terminal, 0)], value: this.yyvalue, location });
@if scanner
    error.position = this.input.locate(this.yybegin);
@end
    return error;
  }

  yyunexpected(terminal/*: number*/, top/*: number*/)/*: ParseError*/ {
    const error = this.yyerror("syntax error", terminal);
    const expected = yylistExpected(error, this.yystates, top);
    if (${terse?false$:true}) error.message += (terminal < 0 ? "" : ", unexpected " + yywithoutArticle(yy${spoken}[terminal])) + expected;
    return error;
  }
@if openers

  /** Says which token an expected closing token would close: the innermost one. */
  yyopening(top/*: number*/)/*: string*/ {
    let innermost = 0, words = "";
    for (const terminal of yyCODES.keys()) {
      const trial = new yyTrial(this.yystates, top), state = trial.step(terminal);
      const at = trial.top + trial.above.length + 1 - yyOPENER_DISTANCES[state];
      if (state >= ${code_count} || yyOPENER_DISTANCES[state] === 0 || at <= innermost) continue;
      innermost = at;
      words = `; $${yy${spoken}[terminal]} is needed to close $${yy${spoken}[yyOPENER_TOKENS[state]]} at line `;
    }
    return words && words + ${scanner?this.input.locate(this.yyplaces[innermost].begin)$:this.yyplaces[innermost].begin}.line;
  }
@end

  yyreport(error/*: ParseError*/)/*: void*/ {
    this.errors.push(this.yycause = error);
    this.yyonError?.(error);
  }

  /** Reports the error unless recovery is under way, and returns the terminal to go on with. */
  yyafterError(terminal/*: number*/)/*: number*/ {
    if (this.yyquiet === 0) {
      const error = this.yyasShifted(top => this.yyunexpected(terminal, top));
@if openers
      error.message += this.yyasShifted(top => this.yyopening(top));
@end
@if examples
      error.message = yyexample(this.yystates[this.yytop], terminal) || error.message;
@end
      this.yyreport(error);
    }
    if (this.yyquiet < 3 && !this.yyclears) return terminal;
    if (this.yyquiet === 3 && terminal <= yyEND) throw this.yyfailure();
    this.yyclears = false;
    return yyNO_TOKEN;
  }

  /** Pops until a state can shift the token error, shifts it, and returns the new top. */
  yyrecover(from/*: number*/)/*: number*/ {
    let top = from;
    while (yyaction(this.yystates[top], yyERROR) >= ${code_count}) {
      if (top-- === 0) throw this.yyfailure();
    }
@if locations
    const last = this.yyplace ?? this.yyspan(from + 1, from);
    this.yyplaces[top + 1] = { begin: (top < from ? this.yyplaces[top + 1] : last).begin, end: last.end };
@end
    this.yystates[top + 1] = yyaction(this.yystates[top], yyERROR);
    this.yyvalues[top + 1] = this.errors[this.errors.length - 1];
    this.yyquiet = 3;
    this.yyundone = 0;
    return (this.yyshifted = top + 1);
  }

  /** The error that ends the parse, or else the first of those that nobody was told of. */
  yyfailure()/*: ParseError | null*/ {
    if (this.errors.length === 0 || this.yyonError) return this.yycause;
    this.errors[0].others = this.errors.slice(1);
    return this.errors[0];
  }
@if repair

  /** Gives the token that was read last the value of a missing one, or of a soft keyword. */
  yyinvent(terminal/*: number*/, isMissing/*: boolean*/)/*: void*/ {
    const given = yyINSERTED.get(terminal);
    if (isMissing) this.yyplace = this.yyplace && { begin: this.yyplace.begin, end: this.yyplace.begin };
    this.yyvalue = typeof given === "function" ? given("", this, this.yyplace/*:: as Location*/) : given;
  }

  /** A token that a repair deletes needs no more. */
  yydrop(_terminal/*: number*/)/*: void*/ {}

  yygiveUp()/*: void*/ {
    throw this.yyfailure();
  }
@end
}
