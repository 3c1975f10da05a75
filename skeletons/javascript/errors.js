// The tokens that close or separate phrases. A message has them first, and never leaves one out.
const yyCLOSERS = [
${closers}
];
// What has a %label, with the widest first. For each: the tokens that it stands for, and a bit for
// each state where it can begin.
const yyLABELS/*: string[]*/ = [
${label_texts}
];
const yyLABEL_STARTS/*: number[]*/ = [
${label_starts}
];
const yyLABEL_TOKENS/*: number[]*/ = [
${label_tokens}
];
const yyLABEL_STATES/*: number[]*/ = [
${label_states}
];
@if openers
// For a state that a closing token leads to: how far down the stack its opener lies, and which it is.
const yyOPENER_DISTANCES = [
${opener_distances}
];
const yyOPENER_TOKENS = [
${opener_tokens}
];
@end
@if mends || quotes_literals
// What a message calls each token.
const yyWORDS = [
${token_words}
];
@end

/** A stack on which tokens are tried. No action runs, and the parser's own states do not change. */
class yyTrial {
  states/*: number[]*/;
  top/*: number*/;
  above/*: number[]*/;
  steps = 0;

  constructor(states/*: number[]*/, top/*: number*/, above/*: number[]*/ = []) {
    this.states = states;
    this.top = top;
    this.above = above;
  }

  state()/*: number*/ {
    return this.above.length > 0 ? this.above[this.above.length - 1] : this.states[this.top];
  }

  /**
   * Makes the reductions that a token calls for, and returns the action that follows them. With
   * yyNO_TOKEN it stops at a state that needs a token, and returns that. With a label, it fails
   * unless it passes through a state where the label can begin.
   */
  step(terminal/*: number*/, label = -1)/*: number*/ {
    const { above } = this, full = above.length + ${trial_depth};
    // Only a parser that reduces without end needs more room or more steps.
    for (let left = ${trial_steps} + ${slot_count}; left > 0 && above.length <= full; left -= 1) {
      const state = this.state();
      const action = terminal < 0 && state >= ${slot_count} ? state : yyaction(state, terminal);
      const slot = action - ${code_count};
      this.steps += 1;
      if (label >= 0 && (yyLABEL_STATES[label * ${label_stride} + (state >> 3)] >> (state & 7)) & 1) label = -1;
      if (slot < ${first_reducing_slot}) return label < 0 ? action : ${code_count};
      let length = yySLOT_LENGTHS[slot];
      for (; length > 0 && above.length > 0; length -= 1) above.pop();
      if (length > 0) left = ${trial_steps} + ${slot_count} + 1;
      this.top -= length;
      above.push(yygoto(this.state(), slot));
    }
    return ${code_count};
  }
}

/** Whether a stack would shift a token in the end. */
function yyfits(states/*: number[]*/, top/*: number*/, terminal/*: number*/)/*: boolean*/ {
  return yyaction(states[top], terminal) < ${code_count} || new yyTrial(states, top).step(terminal) < ${code_count};
}

function yyexpected(states/*: number[]*/, top/*: number*/)/*: number[]*/ {
  return [...yyCODES.keys()].filter(one => one !== yyERROR && one !== yyINVALID && yyfits(states, top, one));
}

function yywithoutArticle(name/*: string*/)/*: string*/ {
  return name.replace(/^an? /, "");
}

/** Fills in what was expected, and returns the list for a message. */
function yylistExpected(error/*: ParseError*/, states/*: number[]*/, top/*: number*/)/*: string*/ {
  const expected = yyexpected(states, top), named = new Set/*::<number>*/();
  yyLABELS.forEach((text, label) => {
    const starters = yyLABEL_TOKENS.slice(yyLABEL_STARTS[label], yyLABEL_STARTS[label + 1]);
    if (starters.every(one => named.has(one))) return;
    if (starters.some(one => new yyTrial(states, top).step(one, label) >= ${code_count})) return;
    error.phrases.push(text);
    for (const one of starters) named.add(one);
  });
  const nameOf = (terminal/*: number*/) => yyNAMES[terminal];
  const wordOf = (terminal/*: number*/) => yy${spoken}[terminal];
  const rest = expected.filter(one => !named.has(one));
  const closers = rest.filter(one => yyCLOSERS[one]).map(wordOf);
  const names = [...closers, ...error.phrases, ...rest.filter(one => !yyCLOSERS[one]).map(wordOf)];
  const shown = Math.max(closers.length, ${most_expected} - 1);
  error.expected = expected.map(nameOf);
  error.phrases.push(...rest.map(nameOf));
  if (names.length > shown + 1) names.splice(shown, Infinity, `$${names.length - shown} more`);
  const last = names.pop();
  return last === undefined ? "" : ", expected " + (names.length > 0 ? names.join(", ") + " or " : "") + last;
}
@if examples

/** The message that %error gives to an error in that state on that token, if any. */
function yyexample(state/*: number*/, terminal/*: number*/)/*: string*/ {
  @for examples
  if (state === ${example.state} && (terminal === ${example.terminal} || terminal < 0)) return ${example.message};
  @end
  return "";
}
@end
