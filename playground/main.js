// Keeps the findings, the view and the address in step with the editors.
import {byId, element} from './dom.js';
import {Editor} from './editors.js';
import {Engine, TOO_LARGE} from './engine.js';
import {EXAMPLES} from './examples.js';
import {VIEWS} from './views.js';

const MOST_STATES = 20000;
const MOST_FINDINGS = 50;
const LANGUAGES = ['c', 'c++', 'go', 'java', 'javascript', 'python', 'rust', 'typescript'];

// An explanation can take seconds, so it has a worker of its own.
const [engine, explainer] = [new Engine(), new Engine()];
const grammarEditor = new Editor(byId('grammar'), 'Grammar', refresh);
const inputEditor = new Editor(byId('input'), 'Input', refresh);
let view = 'input';
let checked = null; // The grammar that the findings are for.
let isWorking = false;
let isOutdated = false;
let saving;

function findingRow({severity, from, to, message, fixes}, grammar) {
  const [headline, ...details] = message.split('\n');
  const ifCurrent = act => () => grammar === grammarEditor.text && act();
  return element(
    'div',
    {},
    element(
      'button',
      {className: severity, onclick: ifCurrent(() => grammarEditor.mark(from, to))},
      `Line ${grammarEditor.lineOf(from)}: ${headline.includes('--limit') ? TOO_LARGE : headline}`
    ),
    ...fixes.map(({title, edits}) =>
      element('button', {onclick: ifCurrent(() => grammarEditor.edit(edits))}, title)
    ),
    element('pre', {}, details.join('\n'))
  );
}

function showFindings(findings, grammar) {
  if (grammar !== grammarEditor.text) return;
  grammarEditor.underline(findings);
  byId('findings').replaceChildren(
    ...(findings.length === 0
      ? ['No errors and no conflicts.']
      : findings.slice(0, MOST_FINDINGS).map(finding => findingRow(finding, grammar)))
  );
}

function showBusy() {
  document.body.dataset.busy = isWorking || Boolean(explainer.abandon);
}

function setWorking(value) {
  isWorking = value;
  showBusy();
}

function showFailure({message}) {
  checked = null;
  byId('findings').textContent = message;
}

async function check(grammar) {
  explainer.stop();
  const findings = await engine.call('check', grammar, {mostStates: MOST_STATES});
  showFindings(findings, (checked = grammar));
  if (!findings.some(({message}) => message.includes('/reduce conflict on'))) return;
  // If that takes too long, the conflicts stay as they are.
  explainer
    .call('check', grammar, {mostStates: MOST_STATES, explain: true})
    .then(
      explained => showFindings(explained, grammar),
      () => {}
    )
    .then(showBusy);
}

async function refresh() {
  clearTimeout(saving);
  saving = setTimeout(saveInAddress, 300); // Browsers limit how often the address may change.
  stored(storage => storage.setItem('anoa-work', currentWork()));
  isOutdated = true;
  if (isWorking) return;
  setWorking(true);
  await null; // An editor takes no change while it tells of one.
  while (isOutdated) {
    isOutdated = false;
    const files = {'grammar.y': grammarEditor.text, '-': inputEditor.text};
    const run = (...words) =>
      engine.call('run', [...words, `--limit=states=${MOST_STATES}`, 'grammar.y'], files);
    try {
      if (files['grammar.y'] !== checked) await check(files['grammar.y']);
      if (!isOutdated) await VIEWS[view]({run, inputEditor});
    } catch (failure) {
      showFailure(failure);
    }
  }
  setWorking(false);
}

/** A browser may refuse storage. */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function currentWork() {
  return new URLSearchParams({grammar: grammarEditor.text, input: inputEditor.text});
}

function saveInAddress() {
  history.replaceState(null, '', `#${currentWork()}`);
}

function chooseView(name) {
  view = name;
  for (const button of document.querySelectorAll('nav button')) {
    button.setAttribute('aria-pressed', button.dataset.view === name);
    byId(`${button.dataset.view}-view`).hidden = button.dataset.view !== name;
  }
  refresh();
}

function load([, grammar, input, name]) {
  grammarEditor.text = grammar;
  inputEditor.text = input;
  chooseView(name);
  saveInAddress();
}

function loadWork() {
  const work = new URLSearchParams(
    location.hash.slice(1) || stored(storage => storage.getItem('anoa-work')) || ''
  );
  load(
    work.has('grammar') ? ['', work.get('grammar'), work.get('input') || '', 'input'] : EXAMPLES[0]
  );
}

byId('examples').append(...EXAMPLES.map(([title], value) => element('option', {value}, title)));
byId('examples').onchange = ({target}) => target.value && load(EXAMPLES[target.value]);
byId('languages').append(
  element('option', {value: ''}, "the grammar's language"),
  ...LANGUAGES.map(name => element('option', {}, name))
);
byId('languages').onchange = refresh;
byId('share').onclick = () => {
  saveInAddress();
  navigator.clipboard.writeText(location.href);
};
for (const button of document.querySelectorAll('nav button'))
  button.onclick = () => chooseView(button.dataset.view);
addEventListener('hashchange', loadWork);
addEventListener('pagehide', saveInAddress);
loadWork();
