// Symbols, rules, items, states and actions, as every view shows and links them.

const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** With octal escapes for control characters. */
function nameOf(symbol) {
  return symbols[symbol].name.replace(/\p{Cc}/gu, character =>
    `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`);
}

const classOf = symbol => (isTerminal(symbol) ? 'terminal' : 'nonterminal');
const symbolTarget = symbol => ({href: `#symbol/${symbol}`});
const stateTarget = state => ({href: `#automaton/${state}`});
const ruleTarget = rule => ({href: `#rule/${rule}`, title: ruleText(rule)});
const placeOf = rule => `${rules[rule].file}:${rules[rule].line}`;

const symbolLink = symbol => html(`a.${classOf(symbol)}`, symbolTarget(symbol), nameOf(symbol));
const stateLink = state => html(`a.state.${kindOf(state)}`, stateTarget(state), state);

/** Spaced out, and cut short if there are many. */
function linkList(items, link, most = 16) {
  return items.length > 0 && html('span.links', abridged(items, most, item => [link(item), ' ']));
}

/** The words of a rule, or of an item if there is a dot. `show` gives those of the symbols. */
function ruleWords(rule, dot, show, mark) {
  const {lhs, rhs} = rules[rule];
  const words = rhs.map(show);
  if (dot !== undefined) words.splice(dot, 0, mark);
  return [show(lhs), '→', ...(words.length > 0 ? words : ['ε'])];
}

const ruleText = rule => ruleWords(rule, undefined, nameOf).join(' ');

function rulePhrase(rule, dot) {
  return html('code', separated(ruleWords(rule, dot, symbolLink, html('span.dot', '•')), ' '));
}

function ruleRow(rule, dot, ...cells) {
  const number = html('a', {href: `#rule/${rule}`, title: placeOf(rule)}, rule);
  return html('tr', html('td.number', number), html('td', rulePhrase(rule, dot)), cells);
}

function ruleTable(list, most) {
  return html('table.rules', abridgedRows(list, most, rule => ruleRow(rule)));
}

/** `token` is null for the default reduction. */
function actionPhrase(state, token, action) {
  if (action === 'error') return html('span.verb.error', 'error');
  if (action === 'shift') {
    return [html('span.verb.shift', 'shift'), ' to ', stateLink(successor(state, token))];
  }
  if (accepts(action)) return html('span.verb.accept', 'accept');
  return [html('a.verb.reduce', ruleTarget(action), `reduce ${action}`), ' ', rulePhrase(action)];
}

/** "shift, not reduce 2 ('+' < '*')" */
function decisionText({rule, winner, reason}) {
  const outcome = {shift: `shift, not reduce ${rule}`, error: `error, not reduce ${rule}`}[winner];
  return `${outcome || `reduce ${rule}, not shift`} (${reason})`;
}
