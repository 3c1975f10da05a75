// A state's items, as {rule, dot, lookaheads}. The data has only the kernel.

const itemsHaveLookaheads = !['lr0', 'slr'].includes(data.method);

/** Those of the table, if it reduces by the item and needs any, or else `otherwise`. */
function itemWith(state, rule, dot, otherwise) {
  const reduction = dot === rules[rule].rhs.length &&
    states[state].reductions.find(([reduced, set]) => reduced === rule && set !== null);
  return {rule, dot, lookaheads: reduction ? terminalSet(reduction[1]) : otherwise};
}

function kernelItems(state) {
  return states[state].kernel.map(([rule, dot, set]) =>
    itemWith(state, rule, dot, set === null ? null : terminalSet(set)));
}

/** The tokens that can begin `string` followed by one of `after`. */
function* firstOf(string, after) {
  for (const symbol of string) {
    yield* isTerminal(symbol) ? [symbol] : terminalSet(symbols[symbol].first);
    if (!symbols[symbol].nullable) return;
  }
  yield* after;
}

function closureItems(state, kernel = kernelItems(state)) {
  const follows = new Map();
  const pending = new Set();
  const expect = ([next, ...rest], after) => {
    if (next === undefined || isTerminal(next)) return;
    const follow = follows.get(next) || new Set();
    const known = follow.size;
    for (const token of firstOf(rest, after)) follow.add(token);
    if (!follows.has(next) || follow.size > known) pending.add(next);
    follows.set(next, follow);
  };
  for (const {rule, dot, lookaheads} of kernel) {
    expect(rules[rule].rhs.slice(dot), lookaheads || []);
  }
  for (const lhs of pending) {
    pending.delete(lhs);
    for (const rule of rulesOf[lhs]) expect(rules[rule].rhs, follows.get(lhs));
  }
  return [...follows].flatMap(([lhs, follow]) => {
    const lookaheads = itemsHaveLookaheads ? [...follow].sort((a, b) => a - b) : null;
    return rulesOf[lhs].map(rule => itemWith(state, rule, 0, lookaheads));
  });
}
