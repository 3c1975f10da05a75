// The rules and the symbols.

function setPhrase(index, withEmpty = false) {
  const tokens = linkList(terminalSet(index), symbolLink);
  return withEmpty ? [html('code', 'ε '), tokens] : tokens || '∅';
}

function symbolHeading(symbol, note) {
  const {type} = symbols[symbol];
  return html('h2', symbolLink(symbol), type && html('code.note', ` <${type}>`), ' ',
    html('span.note.aside', note));
}

/** With at most so many of its rules. */
function nonterminalCard(symbol, most = Infinity) {
  const {nullable, first, follow} = symbols[symbol];
  const all = rulesOf[symbol];
  const shown = all.slice(0, most);
  const users = [...new Set(rulesUsing[symbol].map(rule => rules[rule].lhs))];
  return html('article.card',
    symbolHeading(symbol, placeOf(all[0])),
    html('div.side-by-side',
      html('div.pane', ruleTable(shown, Infinity)),
      html('div.scroller', railroadPicture(symbol, shown))),
    shown.length < all.length &&
      html('p', html('a.button', symbolTarget(symbol), `All ${counted(all.length, 'rule')}`)),
    facts(
      ['FIRST', setPhrase(first, nullable)],
      ['FOLLOW', setPhrase(follow)],
      ['Used by', linkList(users, symbolLink)]));
}

function precedenceText({precedence, associativity}) {
  return precedence && `%${associativity}, level ${precedence}`;
}

function terminalCard(symbol) {
  const {identifier, code} = symbols[symbol];
  return html('article.card', symbolHeading(symbol, 'token'), facts(
    ['Identifier', identifier && html('code', identifier)],
    ['Code', String(code)],
    ['Precedence', precedenceText(symbols[symbol])]));
}

function tokenTable() {
  const row = symbol => html('tr',
    html('td', symbolLink(symbol)),
    html('td', html('code', symbols[symbol].identifier)),
    html('td', symbols[symbol].code),
    html('td', precedenceText(symbols[symbol])));
  const titles = ['Token', 'Identifier', 'Code', 'Precedence'];
  return listing('', titles, terminals.map(row));
}

function grammarView() {
  const MOST_RULES = 12;
  const [accept, ...own] = nonterminals;
  return [
    html('section.card', disclosure(counted(terminals.length, 'token'), tokenTable)),
    lazyList('div', [...own, accept], symbol => nonterminalCard(symbol, MOST_RULES)),
  ];
}

function symbolView(symbol) {
  const uses = rulesUsing[symbol];
  const entered = allStates.filter(state => accessingSymbol(state) === symbol);
  return [
    isTerminal(symbol) ? terminalCard(symbol) : nonterminalCard(symbol),
    html('section.card', facts(
      ['Stands in', uses.length > 0 ? ruleTable(uses, 20) : 'no rule'],
      ['Leads to', linkList(entered, stateLink, 40)])),
  ];
}

function ruleView(rule) {
  const {lhs, precedence_of: lender} = rules[rule];
  const hasRule = entries => entries.some(([other]) => other === rule);
  const statesWith = part =>
    linkList(allStates.filter(state => hasRule(states[state][part])), stateLink, 40);
  const precedence = lender !== null && precedenceText(symbols[lender]);
  return [
    html('article.card',
      html('h2', `Rule ${rule} `, html('span.note.aside', placeOf(rule))),
      html('p', rulePhrase(rule)),
      facts(
        ['Precedence', precedence && [symbolLink(lender), ` (${precedence})`]],
        ['In kernels', statesWith('kernel')],
        ['Reduced in', statesWith('reductions')])),
    nonterminalCard(lhs),
  ];
}
