// Cuts a typed text into tokens, as the grammar's built-in scanner does.

/** External tokens come from the user's code, so with them the page takes names of tokens. */
const takesText = Boolean(data.scanner) && data.scanner.external.length === 0;

/** The rule and the end of the longest match; null if there is none. */
function longestMatch(bytes, begin, start) {
  const automaton = data.scanner.states;
  let found = null;
  for (let state = start, at = begin; at < bytes.length; at += 1) {
    const byte = bytes[at];
    const move = automaton[state].moves.find(([low, high]) => low <= byte && byte <= high);
    if (!move) break;
    state = move[2];
    if (automaton[state].rule !== null) found = [data.scanner.rules[automaton[state].rule], at + 1];
  }
  return found;
}

/** Stops where no token matches, and gives that text as `unknown`. */
function scanText(text) {
  const bytes = new TextEncoder().encode(text.replace(/^\ufeff/, ''));
  const textFrom = at => new TextDecoder().decode(bytes.subarray(at, at + 12));
  const tokens = rulesOf[ACCEPT].length > 1 ? [rules[0].rhs[0]] : [];
  let stack = tokens.reduce(stackAfterToken, INITIAL_STACK);
  const frames = [{mode: 0, opening: null}];
  for (let at = 0; at < bytes.length;) {
    const mode = data.scanner.modes[frames[frames.length - 1].mode];
    const startsLine = at === 0 || bytes[at - 1] === '\n'.charCodeAt(0);
    const found = longestMatch(bytes, at, startsLine ? mode.line_start : mode.start);
    if (!found) return {tokens, unknown: textFrom(at)};
    const [matched, end] = found;
    const isName = matched.fallback !== null && !stackAfterToken(stack, matched.token);
    const rule = isName ? data.scanner.rules[matched.fallback] : matched;
    if (rule.pop && frames.length > 1) frames.pop();
    const opening = rule.token === null ? at : null;
    if (rule.push !== null) frames.push({mode: rule.push, opening});
    if (rule.token !== null) {
      tokens.push(rule.token);
      stack = stackAfterToken(stack, rule.token);
    }
    at = matched.ends_line ? end - 1 : end;
  }
  const {opening} = frames[frames.length - 1];
  return {tokens, unknown: opening === null ? null : textFrom(opening)};
}
