// Finds symbols by name, rules by their words, and rules and states by number.

function searchView(query = '') {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const matches = text => words.every(word => text.toLowerCase().includes(word));
  const numbered = list => (/^\d+$/.test(wanted) && Number(wanted) < list.length ? [+wanted] : []);

  const foundStates = numbered(states);
  const foundSymbols = [...terminals, ...nonterminals]
    .filter(symbol => matches(`${nameOf(symbol)} ${symbols[symbol].identifier || ''}`))
    .sort((a, b) => nameOf(a).length - nameOf(b).length);
  const worded = allRules.filter(rule => matches(ruleText(rule)));
  const foundRules = [...new Set([...numbered(rules), ...worded])];
  if (foundStates.length + foundSymbols.length + foundRules.length === 0) {
    return html('p.card', `Nothing matches ${query}.`);
  }
  return html('section.card', facts(
    ['State', linkList(foundStates, stateLink)],
    ['Symbols', linkList(foundSymbols, symbolLink, 60)],
    ['Rules', foundRules.length > 0 && ruleTable(foundRules, 40)]));
}
