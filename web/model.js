// The grammar and its table, as `--json` writes them, and the questions that the views ask.
// Symbols, rules and states are numbers. An action is 'shift', 'error' or the rule to reduce by.

const embedded = id => JSON.parse(document.getElementById(id).textContent);
const data = embedded('table-data');
const explanations = embedded('explanation-data').conflicts;
const {symbols, rules, states} = data;

const END_OF_INPUT = 0;
const ERROR_TOKEN = 1;
const UNDEFINED_TOKEN = 2;
const ACCEPT = data.terminal_count;

const range = (from, to) => Array.from({length: to - from}, (_, i) => from + i);
const terminals = range(0, ACCEPT).filter(symbol => symbol !== UNDEFINED_TOKEN);
const nonterminals = range(ACCEPT, symbols.length);
const allRules = range(0, rules.length);
const allStates = range(0, states.length);
const symbolNamed = new Map(symbols.map(({name}, symbol) => [name, symbol]));

const isTerminal = symbol => symbol < ACCEPT;
const accepts = rule => rules[rule].lhs === ACCEPT;
const terminalSet = index => data.terminal_sets[index];

const rulesOf = symbols.map(() => []);
const rulesUsing = symbols.map(() => []);
rules.forEach(({lhs, rhs}, rule) => {
  rulesOf[lhs].push(rule);
  for (const symbol of new Set(rhs)) rulesUsing[symbol].push(rule);
});

const contestsOf = state => states[state].contests.map(index => data.contests[index]);
const contestAt = (state, token) => contestsOf(state).find(({terminal}) => terminal === token);
const conflictsOf = state => contestsOf(state).filter(contest => contest.conflict);

/** The symbol on every transition into the state; undefined for the start state. */
function accessingSymbol(state) {
  const [rule, dot] = states[state].kernel[0];
  return rules[rule].rhs[dot - 1];
}

/** The lists of [symbol, target] that the state has, the one of highest priority first. */
function edgeLists(state) {
  const {shifts, gotos} = states[state];
  return [...shifts.map(index => data.shift_lists[index]), gotos];
}

function findEdge(edges, symbol) {
  let [low, high] = [0, edges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (edges[middle][0] === symbol) return edges[middle];
    if (edges[middle][0] < symbol) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

/** Where the shift or goto leads; undefined if there is none, or precedence took it out. */
function successor(state, symbol) {
  const edge = edgeLists(state).map(edges => findEdge(edges, symbol)).find(Boolean);
  const contest = edge && contestAt(state, symbol);
  return edge && (!contest || contest.survivors.includes('shift')) ? edge[1] : undefined;
}

/** The states that the shifts and gotos lead to, in the order of their symbols. */
function successors(state) {
  const targets = new Map([].concat(...edgeLists(state).reverse()));
  for (const {terminal, survivors} of contestsOf(state)) {
    if (!survivors.includes('shift')) targets.delete(terminal);
  }
  return [...targets.keys()].sort((a, b) => a - b).map(symbol => targets.get(symbol));
}

function predecessors(state) {
  const symbol = accessingSymbol(state);
  return state === 0 ? [] : allStates.filter(from => successor(from, symbol) === state);
}

/** What the parser does on the token, short of the default reduction. Only GLR has several. */
function cellActions(state, token) {
  const contest = contestAt(state, token);
  if (contest) return contest.actions;
  if (successor(state, token) !== undefined) return ['shift'];
  return states[state].reductions
    .filter(([, set]) => set !== null && terminalSet(set).includes(token))
    .map(([rule]) => rule);
}

/** The states on a shortest path from the start state, which is left out, to the goal. */
function pathTo(goal) {
  const parents = new Map([[0, null]]);
  for (const state of parents.keys()) {
    if (parents.has(goal)) break;
    for (const next of successors(state)) {
      if (!parents.has(next)) parents.set(next, state);
    }
  }
  const path = [];
  for (let state = goal; parents.has(state) && state !== 0; state = parents.get(state)) {
    path.push(state);
  }
  return path.reverse();
}

/** Of 'conflict', 'start', 'accept', 'reduce' and 'plain', the first that fits. */
function kindOf(state) {
  const {reductions} = states[state];
  if (conflictsOf(state).length > 0) return 'conflict';
  if (state === 0) return 'start';
  if (reductions.some(([rule]) => accepts(rule))) return 'accept';
  return reductions.length > 0 ? 'reduce' : 'plain';
}
