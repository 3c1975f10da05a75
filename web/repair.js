// The repair that `parse.repair` makes of a syntax error. It follows run/repair.cpp, but counts its
// steps more coarsely.

const repairRules = embedded('repair-data');
const MOST_REPAIR_TRIES = 100000;

/** Shifts a token, and makes the reductions that need no further one; null if that fails. */
function settledAfter(start, token) {
  let stack = stackAfterToken(start, token);
  for (let steps = 0; stack && token !== END_OF_INPUT && steps < STEP_LIMIT; steps += 1) {
    const rule = states[stack.state].default;
    const isSlot = rule !== null && terminals.every(any => optionsAt(stack.state, any)[0] === rule);
    if (!isSlot || accepts(rule)) break;
    stack = stackAfter(stack, rule, token);
  }
  return stack;
}

/** A list of [action, token], with 'insert', 'delete' or 'keep'; null if none is found. */
function findRepair(start, tokens, position) {
  const window = [...tokens, END_OF_INPUT].slice(position, position + repairRules.distance);
  const deletesFirst = window[0] === tokens[position - 1] || window[0] === UNDEFINED_TOKEN;
  const seen = new Set();
  const isNew = (stack, ...rest) => {
    const key = [...rest, ...stackEntries(stack).map(({state}) => state)].join();
    return !seen.has(key) && seen.add(key);
  };
  let [level, best, farthest, tries] = [[{stack: start, at: 0, edits: []}], null, 0, 0];

  function rank({stack, at, edits}) {
    let [end, rest] = [at, stack];
    while (end < window.length && (rest = settledAfter(rest, window[end]))) end += 1;
    if (end > farthest) [best, farthest] = [edits, end];
  }
  /** Makes one edit, and then shifts as long as that goes. */
  function tryEdit(from, first, next) {
    let [{stack, at, edits}, [action, token]] = [from, first];
    for (let shifts = 0; tries < MOST_REPAIR_TRIES && farthest < window.length; shifts += 1) {
      tries += 1;
      stack = action === 'delete' ? stack : settledAfter(stack, token);
      [at, edits] = [at + (action === 'insert' ? 0 : 1), [...edits, [action, token]]];
      if (!stack || !isNew(stack, at, shifts, action === 'delete')) return;
      next.push({stack, at, edits, hasDeleted: action === 'delete'});
      if (shifts === repairRules.shifts || at === window.length) return rank({stack, at, edits});
      [action, token] = ['keep', window[at]];
    }
  }

  for (let cost = 1; cost <= repairRules.highest_cost && !best; cost += 1) {
    const next = [];
    for (const from of level) {
      const deletion = window[from.at] === END_OF_INPUT ? [] : [['delete', window[from.at]]];
      const insertions = from.hasDeleted ? [] : repairRules.insertable.map(one => ['insert', one]);
      const edits = deletesFirst ? [...deletion, ...insertions] : [...insertions, ...deletion];
      for (const edit of edits) tryEdit(from, edit, next);
    }
    level = next;
  }
  return best;
}

/** The input around the error, with the edits marked. */
function repairPhrase(stack, tokens, position) {
  const edits = findRepair(stack, tokens, position);
  if (!edits) return html('p.repair', 'No repair was found.');
  const word = ([action, token]) => action === 'keep' ? symbolLink(token)
    : html(action === 'insert' ? 'ins' : 'del', {title: action}, symbolLink(token));
  const before = tokens.slice(Math.max(0, position - 3), position).map(token => ['keep', token]);
  const verbs = edits.filter(([action]) => action !== 'keep')
    .map(([action, token]) => `${action}s ${nameOf(token)}`);
  return html('p.repair', `The repair ${verbs.join(', and ')}: `,
    html('code', separated([...before, ...edits].map(word), ' ')));
}
