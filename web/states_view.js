// The states: as a list, and one at a time beside the picture of the automaton.

const KIND_TITLES = {start: 'start', reduce: 'reduces', accept: 'accepts', conflict: 'conflict'};

function itemTable(items, most) {
  const row = ({rule, dot, lookaheads}) =>
    ruleRow(rule, dot, html('td.lookaheads', lookaheads && linkList(lookaheads, symbolLink, 4)));
  return html('table.rules.items', abridgedRows(items, most, row));
}

/** Rows of [symbols, phrase, remark], the phrase still to be made: most are never shown. */
function actionRows(state) {
  const {reductions, default: fallback} = states[state];
  const contests = contestsOf(state);
  const contested = new Set(contests.map(contest => contest.terminal));
  const row = (tokens, action, remark) =>
    [tokens, () => actionPhrase(state, tokens[0], action), remark];
  const contestRows = ({terminal, actions, survivors, conflict, decisions}) =>
    survivors.map(action => row([terminal], action, conflict
      ? html('span.flag', actions.includes(action) ? 'conflict: taken' : 'conflict: dropped')
      : html('span.note', decisions.map(decisionText).join('; '))));
  const entered = successors(state).map(accessingSymbol).filter(symbol => !contested.has(symbol));
  return {
    conflicts: contests.filter(contest => contest.conflict).flatMap(contestRows),
    shifts: entered.filter(isTerminal).map(token => row([token], 'shift')),
    settled: contests.filter(contest => !contest.conflict).flatMap(contestRows),
    reductions: reductions.filter(([rule]) => rule !== fallback)
      .map(([rule, set]) => row(terminalSet(set).filter(token => !contested.has(token)), rule))
      .filter(([tokens]) => tokens.length > 0),
    fallback: fallback === null ? [] : [row([], fallback)],
    gotos: states[state].gotos.map(([symbol, target]) =>
      [[symbol], () => [html('span.verb.goto', 'go'), ' to ', stateLink(target)]]),
  };
}

/** Shows at most so many rows of each kind at first. */
function stateCard(state, most, ...footer) {
  const SMALL_GRAMMAR = 40;
  const kind = kindOf(state);
  const row = ([symbolsOfRow, phrase, remark]) => html('tr',
    html('td', linkList(symbolsOfRow, symbolLink, 4) || html('span.note', 'default')),
    html('td', phrase(), ' ', remark));
  return html(`article.card.state-card.${kind}`,
    html('h2', html('a', stateTarget(state), `State ${state}`), ' ',
      kind in KIND_TITLES && html(`span.badge.${kind}`, KIND_TITLES[kind]),
      html('a.note.aside', {href: `#table/${state}`}, 'in the table')),
    itemTable(kernelItems(state), most),
    states[state].gotos.length > 0 && disclosure('Closure',
      () => itemTable(closureItems(state), 4 * most), rules.length <= SMALL_GRAMMAR),
    html('table.actions',
      Object.values(actionRows(state)).map(rows => abridgedRows(rows, most, row))),
    kind === 'conflict' && html('p', explanationsOf(state).map(index =>
      [html('a.button', {href: `#conflicts/${index}`}, `Explanation ${index + 1}`), ' '])),
    footer);
}

function statesView() {
  const grid = isDrawnWhole ? 'div.grid' : 'div.grid.wide';
  return lazyList(grid, allStates, state => stateCard(state, 6));
}

function legend() {
  return [
    Object.entries(KIND_TITLES).map(([kind, title]) => html(`span.badge.${kind}`, title)),
    html('span.note', '── shift'), html('span.note', '╌╌ goto'),
  ];
}

// The scale that the reader chose, which stays from one state to the next.
let preferredScale = null;

/** A window on the picture. It shows the whole if that is legible, or else the chosen state. */
function viewport(element, remark) {
  const {width} = element.viewBox.baseVal;
  const pane = html('div.pane', element);
  let scale = 1;
  const fitting = () => Math.min(1, pane.clientWidth / width);
  const zoom = wanted => {
    scale = Math.min(Math.max(wanted, 0.1), 3);
    element.style.width = `${Math.floor(width * scale)}px`;
    const box = element.querySelector('.chosen').getBoundingClientRect();
    const frame = pane.getBoundingClientRect();
    pane.scrollBy(box.x + box.width / 2 - frame.x - frame.width / 2,
      box.y + box.height / 2 - frame.y - frame.height / 2);
    return scale;
  };
  // The sizes are known once the router has put the view into the page.
  queueMicrotask(() => zoom(preferredScale || Math.max(fitting(), LEGIBLE)));
  const button = (text, title, wanted) =>
    html('button', {title, onclick: () => { preferredScale = zoom(wanted()); }}, text);
  return html('section.card.viewport',
    html('div.toolbar', legend(), html('span.note.aside', remark),
      button('−', 'Zoom out', () => scale / 1.25), button('+', 'Zoom in', () => scale * 1.25),
      button('Fit', 'Fit the width', fitting)),
    pane);
}

function automatonView(state = 0) {
  const {element, omitted} = automatonPicture(state);
  const arrivals = facts(
    ['Reached by', linkList(pathTo(state), step => symbolLink(accessingSymbol(step)), 30)],
    ['From', linkList(predecessors(state), stateLink, 24)]);
  return [
    viewport(element, omitted > 0 && `${counted(omitted, 'more transition')} listed below`),
    stateCard(state, 12, arrivals),
  ];
}
