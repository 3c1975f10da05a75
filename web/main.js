// Shows the view that the address names, as #view or #view/argument, and runs the header.

/** Reads an index into the list. It is null if the list has no such item. */
const indexIn = list => text => {
  if (!text) return undefined;
  return /^\d+$/.test(text) && text < list.length ? +text : null;
};

/** The text, and after a '?' the step and the choices. */
function parseAddress(address) {
  if (address === undefined) return undefined;
  const [text, query] = address.split('?');
  return {text: decoded(text), query: new URLSearchParams(query)};
}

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
  parse: ['parse', parseAddress, parseView],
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
  const place = history.state && history.state.top;
  const content = read(argument) === null
    ? html('p.card', `This grammar has nothing at ${name}/${decoded(argument)}.`)
    : view(read(argument));
  document.querySelector('main').replaceWith(html('main', {'data-view': name}, content));
  scrollDownTo(place || 0);
  const row = document.querySelector('.parse-table .chosen th');
  if (row && !place) row.scrollIntoView({block: 'nearest'});
}

/** The browser cannot go back to a place in a list that is yet to grow. */
function rememberPlaces() {
  history.scrollRestoration = 'manual';
  addEventListener('click', () => history.replaceState({top: scrollY}, ''), {capture: true});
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
    if (event.key !== '/' || event.target.matches('input, textarea')) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
}

function connectTheme() {
  const preference = matchMedia('(prefers-color-scheme: dark)');
  const {classList} = document.documentElement;
  // A browser may refuse storage to a file.
  const stored = use => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  preference.onchange = () => {
    const chosen = stored(storage => storage.getItem('anoa-theme'));
    classList.toggle('dark', chosen ? chosen === 'dark' : preference.matches);
  };
  preference.onchange();
  byId('theme').onclick = () => {
    const theme = classList.toggle('dark') ? 'dark' : 'light';
    stored(storage => storage.setItem('anoa-theme', theme));
  };
}

connectTheme();
fillHeader();
connectSearch();
rememberPlaces();
addEventListener('hashchange', showView);
showView();
