// A box in which one types text or tokens, and steps through their parse.

const MOST_TRACE_ROWS = 200;
const MOST_TRACE_SYMBOLS = 12;

/** Outlives the view, so that following a link loses nothing. */
const stepper = {text: '', tokens: [], choices: new Map(), steps: null, at: 0};

function loadInput(text, choices = new Map()) {
  const {tokens, unknown} = takesText ? scanText(text) : readTokens(text);
  const steps = runParser(tokens, choices);
  Object.assign(stepper, {text, tokens, unknown, choices, steps, at: 0});
}

function loadAddress({text, query}) {
  const taken = [...(query.get('take') || '').matchAll(/(\d+)-(\d+)/g)];
  loadInput(text, new Map(taken.map(([, step, option]) => [step - 1, Number(option)])));
  const step = Math.floor(query.get('step')) || 1;
  stepper.at = Math.min(Math.max(step, 1), stepper.steps.length) - 1;
}

function stepperAddress() {
  const {text, at, choices} = stepper;
  const taken = [...choices].map(([step, option]) => `${step + 1}-${option}`).join('.');
  const query = [at > 0 && `step=${at + 1}`, taken && `take=${taken}`].filter(Boolean).join('&');
  return `#parse/${encodeURIComponent(text)}${query && `?${query}`}`;
}

/** A deterministic parser takes the first action, whatever is chosen here. */
function acceptanceText() {
  const {tokens, choices} = stepper;
  if (data.generalized || ![...choices.values()].some(Boolean)) return 'Accepted.';
  const {action} = runParser(tokens, new Map()).pop();
  const own = action !== 'error' && endsRun(action) ? 'reads it another way' : 'rejects it';
  return `Accepted with your choices. The parser itself ${own}.`;
}

function markedInput(position) {
  const words = [...stepper.tokens, END_OF_INPUT].map(symbolLink);
  words[position] = html('mark', words[position]);
  return html('p.marked', html('code',
    separated(words.slice(Math.max(0, position - MOST_TRACE_SYMBOLS), position + 4), ' ')));
}

function stackPhrase(stack) {
  const entries = stackEntries(stack, MOST_TRACE_SYMBOLS);
  return html('code', entries[0].below && '… ', entries.map(({state, tree}) =>
    [tree && [symbolLink(tree.symbol), ' '], stateLink(state), ' ']));
}

function inputPhrase(position) {
  const rest = [...stepper.tokens, END_OF_INPUT].slice(position);
  return html('code', separated(rest.slice(0, MOST_TRACE_SYMBOLS).map(symbolLink), ' '),
    rest.length > MOST_TRACE_SYMBOLS && ' …');
}

/** The stack as the parser first saw the token there, before any default reduction. */
const stackAt = position => (stepper.steps.find(step => step.position === position) || {}).stack;

function traceTable(show) {
  const {steps, at} = stepper;
  const row = index => {
    const {stack, position, token, action, options} = steps[index];
    return html(index === at ? 'tr.chosen' : 'tr',
      html('td.number', html('button.plain', {onclick: () => show(index, '.chosen button')},
        index + 1)),
      html('td', stackPhrase(stack)), html('td.input', inputPhrase(position)),
      html('td', actionPhrase(stack.state, token, action),
        options.length > 1 && html('span.flag', ' conflict')));
  };
  return listing('trace', ['', 'Stack', 'Input', 'Action'],
    range(Math.max(0, at + 1 - MOST_TRACE_ROWS), at + 1).map(row));
}

/** What the current step means, and at a conflict a button for each way on. */
function stepStatus(show) {
  const {steps, at, tokens, choices} = stepper;
  const {stack, position, token, action, options} = steps[at];
  const choose = option => {
    for (const later of [...choices.keys()].filter(index => index > at)) choices.delete(later);
    stepper.steps = runParser(tokens, choices.set(at, option));
    show(at, '.choice[aria-pressed=true]');
  };
  const choice = (option, i) =>
    html('button.choice', {'aria-pressed': String(option === action), onclick: () => choose(i)},
      typeof option === 'number' ? `reduce ${ruleText(option)}` : option);
  if (options.length > 1) {
    return html('p.status.conflict', 'A conflict on ', symbolLink(token), '. Take: ',
      separated(options.map(choice), ' '));
  }
  if (action === 'error' && stepper.text.trim() === '') {
    return html('p.status', 'Type an input above, to see how the parser reads it.');
  }
  if (action === 'error') {
    const expected = linkList(expectedTokens(stackAt(position)), symbolLink);
    return [html('p.status.conflict', 'Syntax error at ', symbolLink(token), '. ',
      expected && ['Expected: ', expected]), markedInput(Math.min(position, tokens.length)),
    repairRules && repairPhrase(stackAt(position), tokens, Math.min(position, tokens.length))];
  }
  if (endsRun(action)) return html('p.status.accept', acceptanceText());
  if (at === STEP_LIMIT - 1) return html('p.status.conflict', 'Stopped: the parser may loop.');
  return html('p.status', 'Next: ', actionPhrase(stack.state, token, action));
}

function stepDisplay(show) {
  const {stack} = stepper.steps[stepper.at];
  const trees = stackEntries(stack).slice(1).map(entry => entry.tree);
  return [
    html('section.card', stepStatus(show),
      trees.length > 0 && html('div.scroller', treePicture(trees)),
      html('div.pane', traceTable(show))),
    stateCard(stack.state, 8),
  ];
}

/** Undefined for a token that has a pattern, and so no one text. */
function typedAs(token) {
  if (!takesText) return symbols[token].name;
  return (data.scanner.rules.find(rule => rule.token === token && rule.literal) || {}).text;
}

/** Buttons for the tokens that can come after what is typed. */
function suggestions(append) {
  const {unknown, tokens} = stepper;
  const complaint = takesText ? 'No token matches at' : 'There is no token';
  const near = unknown && !takesText && nearSpelling(unknown);
  if (unknown) {
    return html('span.flag', `${complaint} ${unknown}`, near ? `; did you mean ${near}?` : '');
  }
  const stack = stackAt(tokens.length);
  const next = stack ? expectedTokens(stack).filter(token => token !== END_OF_INPUT) : [];
  const button = token => [html('button.token',
    typedAs(token) === undefined ? {disabled: ''} : {onclick: () => append(typedAs(token))},
    nameOf(token)), ' '];
  return next.length > 0 && [html('span.note', 'Can come next: '), abridged(next, 24, button)];
}

function parseView(address) {
  const [hints, display] = [html('p.hints'), html('div.stepper')];
  const last = () => stepper.steps.length - 1;
  const restart = () => {
    loadInput(stepper.text);
    refresh();
  };
  const canGoBack = () => stepper.at > 0;
  const canGoOn = () => stepper.at < last();
  const controls = [
    ['Restart', () => canGoBack() || stepper.choices.size > 0, restart],
    ['Back', canGoBack, () => show(stepper.at - 1)],
    ['Step', canGoOn, () => show(stepper.at + 1)],
    ['To the end', canGoOn, () => show(last())],
  ].map(([title, works, act]) => [html('button', {onclick: () => works() && act()}, title), works]);

  /** `focus` selects what takes the place of the button that was pressed. */
  function show(index, focus) {
    stepper.at = index;
    history.replaceState(history.state, '', stepperAddress());
    // A button that is really disabled would lose the focus.
    for (const [button, works] of controls) button.setAttribute('aria-disabled', !works());
    display.hidden = Boolean(stepper.unknown);
    display.replaceChildren(...stepDisplay(show));
    if (focus) display.querySelector(focus).focus({preventScroll: true});
    // What is newest stands at the right of the trees, and at the foot of the trace.
    for (const pane of display.querySelectorAll('.scroller, .pane')) {
      pane.scrollTo(pane.scrollWidth, pane.scrollHeight);
    }
  }
  function refresh() {
    hints.replaceChildren(html('span', suggestions(word =>
      type(`${stepper.text.replace(/ +$/, '')} ${word}`.trimStart()))));
    show(stepper.at);
  }
  function type(typed) {
    box.value = typed;
    box.focus();
    loadInput(typed);
    refresh();
  }
  const box = html(takesText ? 'textarea' : 'input', {
    id: 'tokens', autocomplete: 'off', spellcheck: 'false', oninput: () => type(box.value),
    onkeydown: event => {
      if (event.key === 'Enter' && (event.ctrlKey || !takesText)) show(last());
    },
    placeholder: takesText ? 'Text to parse' : 'Tokens, by name or alias',
    'aria-label': takesText ? 'Text to parse' : 'Tokens to parse'});

  if (address) loadAddress(address);
  if (!stepper.steps) loadInput('');
  box.value = stepper.text;
  refresh();
  return [
    html('section.card', html('div.toolbar', box, controls.map(([button]) => button)), hints),
    display,
  ];
}
