// The ACTION and GOTO table, as a textbook prints it. A large one is shown a page at a time.

const MOST_CELLS = 12000;
const ROWS_PER_PAGE = Math.max(16, Math.floor(MOST_CELLS / symbols.length));

function actionMark(state, token, action) {
  if (action === 'error') return html('span.error', 'err');
  if (action === 'shift') {
    const target = successor(state, token);
    return html('a.shift', stateTarget(target), `s${target}`);
  }
  return accepts(action) ? html('span.accept', 'acc')
    : html('a.reduce', ruleTarget(action), `r${action}`);
}

/** A state that can only reduce needs no lookaheads, but a textbook would show them. */
function shownActions(state, token) {
  const actions = cellActions(state, token);
  const {kernel, default: fallback} = states[state];
  const [, dot, set] = kernel.find(([rule]) => rule === fallback) || [];
  if (actions.length > 0 || dot === undefined || dot < rules[fallback].rhs.length) return actions;
  const lookaheads = data.method === 'slr' ? symbols[rules[fallback].lhs].follow : set;
  return lookaheads !== null && terminalSet(lookaheads).includes(token) ? [fallback] : [];
}

/** Null if it is empty. */
function tableCell(state, symbol) {
  if (!isTerminal(symbol)) {
    const target = successor(state, symbol);
    return target === undefined ? null : html('td', html('a', stateTarget(target), target));
  }
  const actions = shownActions(state, symbol);
  if (actions.length === 0) return null;
  const contest = contestAt(state, symbol);
  const marks = (contest ? contest.survivors : actions).map(action => {
    const mark = actionMark(state, symbol, action);
    return actions.includes(action) ? mark : html('s', mark);
  });
  if (!contest) return html('td', marks);
  return html(contest.conflict ? 'td.conflict' : 'td.settled',
    {title: contest.decisions.map(decisionText).join('\n')}, separated(marks, ' '));
}

function pager(first, last) {
  const link = (state, text) => html('a.button', {href: `#table/${state}`}, text);
  const jump = event => {
    if (event.target.reportValidity()) location.hash = `table/${event.target.valueAsNumber}`;
  };
  return [
    html('span.note.aside', `States ${first} to ${last}, without their empty columns`),
    first > 0 && link(first - ROWS_PER_PAGE, 'Previous'),
    last + 1 < states.length && link(last + 1, 'Next'),
    html('input', {type: 'number', min: 0, max: states.length - 1, required: true,
      placeholder: 'State', 'aria-label': 'Go to state', onchange: jump}),
  ];
}

function tableView(chosen) {
  const first = Math.floor((chosen || 0) / ROWS_PER_PAGE) * ROWS_PER_PAGE;
  const page = allStates.slice(first, first + ROWS_PER_PAGE);
  const filled = list => list
    .map(symbol => ({symbol, cells: page.map(state => tableCell(state, symbol))}))
    .filter(({cells}) => cells.some(Boolean));
  const [actions, gotos] = [filled(terminals), filled(nonterminals)];
  const titles = columns => columns.map(({symbol}) => html('th', symbolLink(symbol)));
  const row = (state, i) => {
    const cells = columns => columns.map(column => column.cells[i] || html('td'));
    const fallback = states[state].default;
    return html(state === chosen ? 'tr.chosen' : 'tr', html('th', stateLink(state)),
      html('td.default', fallback !== null && actionMark(state, null, fallback)),
      cells(actions), gotos.length > 0 && html('td.divider'), cells(gotos));
  };
  const group = (title, colspan) => html('th.group', {colspan}, html('span', title));
  const table = html('section.card.viewport',
    html('div.toolbar',
      html('span.note', 's: shift. r: reduce. Empty: the default, or an error.'),
      html('span.badge.conflict', 'conflict'), html('span.badge.settled', 'by precedence'),
      page.length < states.length && pager(first, page[page.length - 1])),
    html('div.pane', html('table.parse-table',
      html('thead',
        html('tr', html('th'), group('ACTION', actions.length + 1),
          gotos.length > 0 && [html('th.divider'), group('GOTO', gotos.length)]),
        html('tr', html('th.note', 'State'), html('th.note', 'default'), titles(actions),
          gotos.length > 0 && html('th.divider'), titles(gotos))),
      html('tbody', page.map(row)))));
  return html('div.table-and-rules', table,
    page.length === states.length && html('section.card', ruleTable(allRules, Infinity)));
}
