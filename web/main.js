// Shows the view that the address names, as #view or #view/argument, and runs the header.

/** Reads an index into the list. Anything else is no argument. */
const indexIn = list => text => (/^\d+$/.test(text) && text < list.length ? +text : undefined);

function decoded(text) {
  try {
    return text && decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** For each view: its tab, how to read its argument, and how to make it. */
const VIEWS = new Map(Object.entries({
  conflicts: ['conflicts', indexIn(explanations), conflictsView],
  grammar: ['grammar', decoded, grammarView],
  symbol: ['grammar', indexIn(symbols), (symbol = ACCEPT) => symbolView(symbol)],
  rule: ['grammar', indexIn(rules), (rule = 0) => ruleView(rule)],
  states: ['states', decoded, statesView],
  automaton: ['automaton', indexIn(states), automatonView],
  table: ['table', indexIn(states), tableView],
  parse: ['parse', decoded, parseView],
  search: [null, decoded, searchView],
}));

const FIRST_VIEW = conflictCount > 0 ? 'conflicts' : 'grammar';

const byId = id => document.getElementById(id);

function showView() {
  const [, name, argument] = /^#?([^/]*)(?:\/(.*))?/s.exec(location.hash);
  const [tab, read, view] = VIEWS.get(name) || VIEWS.get(FIRST_VIEW);
  for (const link of document.querySelectorAll('nav a')) {
    link.setAttribute('aria-current', link.hash === `#${tab}`);
  }
  const main = html('main', {'data-view': name}, view(read(argument)));
  document.querySelector('main').replaceWith(main);
  scrollTo(0, 0);
  const row = document.querySelector('.parse-table .chosen th');
  if (row) row.scrollIntoView({block: 'nearest'});
}

function fillHeader() {
  const file = data.file.replace(/.*\//s, '');
  document.title = `${file} · grammar report`;
  byId('file').textContent = file;
  byId('summary').textContent = [METHOD_TITLES[data.method] + (data.generalized ? ' GLR' : ''),
    counted(rules.length, 'rule'), counted(states.length, 'state')].join(' · ');
  byId('conflict-count').textContent = conflictCount || '';
}

function connectSearch() {
  const box = byId('search');
  box.oninput = () => {
    const method = location.hash.startsWith('#search') ? 'replaceState' : 'pushState';
    history[method](null, '', `#search/${encodeURIComponent(box.value)}`);
    showView();
  };
  addEventListener('keydown', event => {
    const best = document.querySelector('main[data-view=search] a');
    if (event.key === 'Enter' && event.target === box && best) best.click();
    if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
}

function connectTheme() {
  const preference = matchMedia('(prefers-color-scheme: dark)');
  const {classList} = document.documentElement;
  preference.onchange = () => classList.toggle('dark', preference.matches);
  preference.onchange();
  byId('theme').onclick = () => classList.toggle('dark');
}

connectTheme();
fillHeader();
connectSearch();
addEventListener('hashchange', showView);
showView();
