// Reads typed tokens, and runs the table on them.

// A grammar in which a symbol derives itself can make a parser loop.
const STEP_LIMIT = 20000;

/** Every way to type a token. Where two tokens share one, the more exact spelling has it. */
function tokenSpellings() {
  const unquoted = name => name.replace(/^(["'])(.+)\1$/s, '$2');
  const spellings = new Map();
  for (const spell of [
    ({name}) => name,
    ({identifier}) => identifier,
    ({name}) => unquoted(name),
    ({identifier}) => identifier && identifier.toLowerCase(),
  ]) {
    for (const token of terminals.filter(one => one !== END_OF_INPUT)) {
      const spelling = spell(symbols[token]);
      if (spelling && !spellings.has(spelling)) spellings.set(spelling, token);
    }
  }
  return spellings;
}

/** Levenshtein's distance, in any letter case. */
function editDistance(first, second) {
  let row = range(0, second.length + 1);
  [...first.toLowerCase()].forEach((letter, i) => {
    const next = [i + 1];
    [...second.toLowerCase()].forEach((other, j) =>
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (letter === other ? 0 : 1))));
    row = next;
  });
  return row[row.length - 1];
}

/** The spelling of a token that is most like the word; undefined if none is close. */
function nearSpelling(word) {
  const [best] = [...tokenSpellings().keys()].map(known => [editDistance(word, known), known])
    .sort(([a], [b]) => a - b);
  return best[0] <= Math.max(1, word.length / 3) && best[0] < word.length ? best[1] : undefined;
}

/** Takes the longest spelling each time. Stops at the first word that is `unknown`. */
function readTokens(text) {
  const spellings = [...tokenSpellings()].sort(([a], [b]) => b.length - a.length);
  const tokens = [];
  for (let rest = text.trim(); rest !== '';) {
    const word = /^\w*/.exec(rest)[0];
    const found = spellings.find(([spelling]) =>
      spelling.length >= word.length && rest.startsWith(spelling));
    if (!found) return {tokens, unknown: word || /^\S+/.exec(rest)[0]};
    tokens.push(found[1]);
    rest = rest.slice(found[0].length).trimStart();
  }
  return {tokens, unknown: null};
}

// A stack is a linked list of {state, tree, below}, so that the steps of a run share theirs.
const INITIAL_STACK = {state: 0, tree: null, below: null};

/** From the bottom up. */
function stackEntries(stack, most = Infinity) {
  const entries = [];
  for (let entry = stack; entry && entries.length < most; entry = entry.below) entries.push(entry);
  return entries.reverse();
}

/** The parser's own action first, then those that it competes with. */
function optionsAt(state, token) {
  const contest = contestAt(state, token);
  if (contest) return [...new Set([...contest.actions, ...contest.survivors])];
  const actions = cellActions(state, token);
  if (actions.length > 0) return actions;
  return [states[state].default === null ? 'error' : states[state].default];
}

const endsRun = action => action === 'error' || (action !== 'shift' && accepts(action));

function stackAfter(stack, action, token) {
  const push = (below, tree) => ({state: successor(below.state, tree.symbol), tree, below});
  if (action === 'shift') return push(stack, {symbol: token});
  const {lhs, rhs} = rules[action];
  const [below, ...popped] = stackEntries(stack, rhs.length + 1);
  return push(below, {symbol: lhs, children: popped.map(entry => entry.tree)});
}

/** The steps of a parse. `choices` maps a step's index to the option that is taken there. */
function runParser(tokens, choices) {
  const steps = [];
  for (let stack = INITIAL_STACK, position = 0; steps.length < STEP_LIMIT;) {
    const token = position < tokens.length ? tokens[position] : END_OF_INPUT;
    const options = optionsAt(stack.state, token);
    const action = options[(choices.get(steps.length) || 0) % options.length];
    steps.push({stack, position, token, options, action});
    if (endsRun(action)) break;
    stack = stackAfter(stack, action, token);
    if (action === 'shift') position += 1;
  }
  return steps;
}

/** The stack once the token is shifted, after any reductions; null if it never is. */
function stackAfterToken(start, token) {
  for (let stack = start, steps = 0; stack && steps < STEP_LIMIT; steps += 1) {
    const [action] = optionsAt(stack.state, token);
    if (endsRun(action)) break;
    stack = stackAfter(stack, action, token);
    if (action === 'shift') return stack;
  }
  return null;
}

const expectedTokens = stack =>
  terminals.filter(token => token !== ERROR_TOKEN && stackAfterToken(stack, token));
