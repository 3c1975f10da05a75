// The conflicts with their explanations, and the choices that precedence made.

const VERDICTS = {
  ambiguous: ['Ambiguous', 'One string has two derivations.'],
  merge: ['From the method', 'The grammar is LR(1) here, but this method is too weak for it.'],
  lookahead: ['Needs more lookahead', 'No input can be read both ways, but one token cannot tell.'],
  undecided: ['Undecided', 'After the same prefix, the next token does not tell what to do.'],
};
const METHOD_TITLES = {
  lr0: 'LR(0)', slr: 'SLR(1)', lalr: 'LALR(1)', ielr: 'IELR(1)', 'canonical-lr': 'canonical LR(1)',
};

const conflictCount = allStates.reduce((sum, state) => sum + conflictsOf(state).length, 0);
const symbolOfName = name => symbolNamed.get(name);

/** The indexes of the explanations that cover a conflict of the state. */
function explanationsOf(state) {
  return range(0, explanations.length)
    .filter(index => explanations[index].cells.some(cell => cell.state === state));
}

function derivationFigure({action, rule}, tree, position, number) {
  const scroller = html('div.scroller', treePicture([tree], {symbolOf: symbolOfName, position}));
  // On a narrow screen, the part around the dot matters most.
  new ResizeObserver(() => {
    const [dot, frame] = [scroller.querySelector('.dot'), scroller.getBoundingClientRect()];
    if (dot) scroller.scrollBy(dot.getBoundingClientRect().x - frame.x - frame.width / 2, 0);
  }).observe(scroller);
  return html('figure',
    html('figcaption', `${number}. `, html(`span.verb.${action}`, action), ' ',
      rulePhrase(rule.number), ' ',
      html('a.note.aside', ruleTarget(rule.number), placeOf(rule.number))),
    scroller);
}

function examplePhrase({tokens, position, text}) {
  const words = tokens.map(symbolOfName).map(symbolLink);
  words.splice(position, 0, html('span.dot', '•'));
  const names = tokens.filter(name => symbolOfName(name) !== END_OF_INPUT).join(' ');
  const input = takesText ? text : names;
  return [html('code', separated(words, ' ')), ' ',
    text !== undefined && ['as in ', html('code', text), ' '],
    input !== undefined &&
      html('a.button', {href: `#parse/${encodeURIComponent(input)}`}, 'Step through it')];
}

const cellLink = (state, token) => html('span.cell', stateLink(state), ' on ', symbolLink(token));

function explanationCard(index) {
  const {kind, cells, actions, derivations, positions, example, outcome, fix, advice, lost,
    unambiguous, lookahead, verdict: given, removed_by: method} = explanations[index];
  const verdict = given === 'undecided' && unambiguous ? 'lookahead' : given;
  const [title, meaning] = VERDICTS[verdict];
  const tokens = [...new Set(cells.map(cell => symbolOfName(cell.token)))];
  return html('article.card.explanation',
    html('h2', `${index + 1}. `, html(`span.badge.${verdict}`, title), ` ${kind} on `,
      linkList(tokens, symbolLink, 6)),
    html('p.note', meaning, lookahead && ` The next ${lookahead} tokens can.`),
    html('div.derivations',
      actions.map((action, i) => derivationFigure(action, derivations[i], positions[i], i + 1))),
    verdict === 'merge' && data.method === 'lalr' && contextTable(cells[0].state),
    facts(
      ['Example', example && examplePhrase(example)],
      ['Now', outcome],
      ['Method', method && `${METHOD_TITLES[method]} does not have this conflict.`],
      ['Rejects', lost && html('code', separated(lost.map(symbolOfName).map(symbolLink), ' '))],
      ['Fix', fix && [html('pre', fix),
        html('p.note', html('code', `anoa explain --fix=${index + 1}`), ' applies it.')]],
      ['Advice', advice && html('pre', advice)],
      [cells.length > 1 ? 'States' : 'State',
        linkList(cells, cell => cellLink(cell.state, symbolOfName(cell.token)), 8)]));
}

function settledSection() {
  const settled = allStates.flatMap(state => contestsOf(state).flatMap(({terminal, decisions}) =>
    decisions.map(decision => [state, terminal, decision])));
  const line = ([state, token, decision]) => html('li', cellLink(state, token), ' ',
    html('a', ruleTarget(decision.rule), decisionText(decision)));
  return settled.length > 0 && html('section.card',
    disclosure(`Precedence made ${counted(settled.length, 'choice')}`,
      () => lazyList('ul.settled', settled, line)));
}

/** All of them, or the one with the index. */
function conflictsView(index) {
  if (index !== undefined) return explanationCard(index);
  const summary = conflictCount === 0
    ? html('p.card.all-clear', `The ${METHOD_TITLES[data.method]} table has no conflicts.`)
    : html('p.note', `${counted(conflictCount, 'cell')} of the table in conflict, from ` +
      `${counted(explanations.length, 'cause')}. The dot marks where the parser must choose.`);
  const cards = lazyList('div', range(0, explanations.length), explanationCard);
  return [summary, cards, settledSection()];
}
