// The contexts that LALR(1) merges into one state: the states of canonical LR(1) with its items.

const MOST_CANONICAL_STATES = 3000;

/** The states from which the goal can be reached. */
function ancestorsOf(goal) {
  const sources = states.map(() => []);
  for (const from of allStates) successors(from).forEach(to => sources[to].push(from));
  const found = new Set([goal]);
  for (const state of found) sources[state].forEach(from => found.add(from));
  return found;
}

/** Each has a shortest prefix and the kernel's lookaheads. A large grammar may have more. */
function contextsOf(goal) {
  const ancestors = ancestorsOf(goal);
  const start = rulesOf[ACCEPT].map(rule => ({rule, dot: 0, lookaheads: []}));
  const known = new Map([['', {state: 0, prefix: [], kernel: start}]]);
  for (const {state, prefix, kernel} of known.values()) {
    if (known.size > MOST_CANONICAL_STATES) break;
    const items = new Map([...kernel, ...closureItems(state, kernel)].map(
      ({rule, dot, lookaheads}) => [`${rule},${dot}`, lookaheads]));
    for (const next of successors(state).filter(target => ancestors.has(target))) {
      const moved = states[next].kernel.map(([rule, dot]) =>
        ({rule, dot, lookaheads: items.get(`${rule},${dot - 1}`)}));
      const key = JSON.stringify([next, moved]);
      if (known.has(key)) continue;
      known.set(key, {state: next, prefix: [...prefix, accessingSymbol(next)], kernel: moved});
    }
  }
  return [...known.values()].filter(({state}) => state === goal);
}

function contextTable(state) {
  const MOST_CONTEXTS = 8;
  const contexts = contextsOf(state);
  if (contexts.length < 2) return false;
  const row = (title, kernel) => html('tr', html('td', title),
    kernel.map(({lookaheads}) => html('td', linkList(lookaheads, symbolLink, 6))));
  const prefixOf = ({prefix}) => ['after ', html('code', separated(prefix.map(symbolLink), ' '))];
  const union = kernelItems(state);
  return html('div.scroller',
    html('p', 'State ', stateLink(state), ' stands for several contexts, which this method merges.',
      ' These tokens can follow each of its rules:'),
    listing('contexts', ['Context', ...union.map(({rule}) => ruleText(rule))], [
      abridgedRows(contexts, MOST_CONTEXTS, one => row(prefixOf(one), one.kernel)),
      row('merged', union)]));
}
