// Draws the automaton: whole if it is small, and otherwise around one state.
// All transitions into a state have one symbol, so that is written once at each side they enter.

const MOST_STATES_DRAWN = 60;
const MOST_NEIGHBOURS = 6;
const MOST_BOX_LINES = 4;
const LINE_HEIGHT = 17;

const isDrawnWhole = states.length <= MOST_STATES_DRAWN;

/** An item's words, less those far from its dot. Each is [text, class]. */
function boxLine({rule, dot, lookaheads}) {
  const NEAR = isDrawnWhole ? 4 : 2;
  const word = symbol => [nameOf(symbol), classOf(symbol)];
  const [lhs, arrow, ...rhs] = ruleWords(rule, dot, word, ['•', 'dot']);
  const words = [lhs, [arrow, '']];
  if (dot > NEAR) words.push(['…', '']);
  words.push(...rhs.slice(Math.max(0, dot - NEAR), dot + NEAR + 1));
  if (rhs.length > dot + NEAR + 1) words.push(['…', '']);
  // In a canonical automaton, nothing else tells the states of one core apart.
  if (data.method === 'canonical-lr' && lookaheads && lookaheads.length <= NEAR) {
    words.push([`[${lookaheads.map(nameOf).join(' ')}]`, 'empty']);
  }
  return words;
}

function boxOf(state, rank, most = MOST_BOX_LINES) {
  const items = kernelItems(state);
  const lines = items.slice(0, items.length > most + 1 ? most : most + 1).map(boxLine);
  if (lines.length < items.length) lines.push([[`${items.length - most} more items`, 'empty']]);
  const widths = lines.map(words => textWidth(words.map(([text]) => text).join(' ')));
  const label = state === 0 ? '' : nameOf(accessingSymbol(state));
  return {
    state, rank, lines, label,
    width: Math.max(largest(widths), 90) + 20,
    height: LINE_HEIGHT * lines.length + 30,
    before: textWidth(label) + 16,
  };
}

/** A state's rank is its distance from the start. */
function wholeGraph() {
  const boxes = new Map([[0, boxOf(0, 0)]]);
  const edges = [];
  const explore = from => {
    for (const state of successors(from.state)) {
      if (!boxes.has(state)) boxes.set(state, boxOf(state, from.rank + 1));
      edges.push({from, to: boxes.get(state)});
    }
  };
  boxes.forEach(explore);
  for (const state of allStates.filter(unreachable => !boxes.has(unreachable))) {
    boxes.set(state, boxOf(state, 0));
  }
  return {boxes: [...boxes.values()], edges, omitted: 0};
}

/** Of the successors, the kernel's own come first, then gotos: shifts may run into hundreds. */
function graphAround(state) {
  const [before, after] = [predecessors(state), successors(state)];
  const others = list => list.filter(other => other !== state);
  const own = new Set(states[state].kernel.map(([rule, dot]) => rules[rule].rhs[dot]));
  const order = other => {
    const symbol = accessingSymbol(other);
    return own.has(symbol) ? 0 : 1 + Number(isTerminal(symbol));
  };
  const sources = others(before).slice(0, MOST_NEIGHBOURS).map(other => boxOf(other, 0, 1));
  const centre = boxOf(state, sources.length > 0 ? 1 : 0, 2 * MOST_BOX_LINES);
  const targets = others(after).sort((a, b) => order(a) - order(b)).slice(0, MOST_NEIGHBOURS)
    .map(other => boxOf(other, centre.rank + 1, 1));
  const edges = [...sources.map(from => ({from, to: centre})),
    ...targets.map(to => ({from: centre, to}))];
  if (after.includes(state)) edges.push({from: centre, to: centre});
  const omitted = before.length + others(after).length - edges.length;
  return {boxes: [...sources, centre, ...targets], edges, omitted};
}

// Edges from earlier columns enter a box on its left, and the others at the top of its right.
const topOf = box => box.y - box.height / 2;
const rightOf = box => box.x + box.width;
const backDoorOf = box => topOf(box) + 16;
const entersLeft = ({from, to}) => from.rank < to.rank;
const curveTo = (x0, y0, x1, y1) => `C${(x0 + x1) / 2} ${y0} ${(x0 + x1) / 2} ${y1} ${x1} ${y1}`;

function edgePath({from, to, lanes}) {
  // Gotos leave a little lower, lest their dashes hide under the shifts.
  const exit = from.y + (isTerminal(accessingSymbol(to.state)) ? 8 : 14);
  if (from === to) return `M${rightOf(from) - 52} ${topOf(to)}c-6 -26 36 -26 30 -1`;
  if (from.rank === to.rank) {
    const bulge = to.right + Math.min(COLUMN_GAP, 12 + Math.abs(to.y - from.y) / 10);
    return `M${rightOf(from)} ${exit}H${to.right}C${bulge} ${exit} ${bulge} ${backDoorOf(to)} ` +
      `${to.right} ${backDoorOf(to)}H${rightOf(to) + 1}`;
  }
  const forwards = from.rank < to.rank;
  const [near, far] = forwards ? ['left', 'right'] : ['right', 'left'];
  let [x, y] = [from[far], forwards ? exit : from.y + from.height / 2 - 5];
  let path = `M${forwards ? rightOf(from) : from.x} ${y}H${x}`;
  for (const lane of lanes) {
    path += `${curveTo(x, y, lane[near], lane.y)}H${lane[far]}`;
    [x, y] = [lane[far], lane.y];
  }
  const door = forwards ? to.y + 8 : backDoorOf(to);
  return `${path}${curveTo(x, y, to[near], door)}H${forwards ? to.x - 1 : rightOf(to) + 1}`;
}

function edgeShape(edge, look) {
  return svg(`path.edge.${look}.${classOf(accessingSymbol(edge.to.state))}`,
    {d: edgePath(edge), 'marker-end': `url(#${look}-arrow)`});
}

function edgeLabel(edge) {
  const {from, to} = edge;
  let place = {x: rightOf(to) + 12, y: backDoorOf(to) - 9, 'text-anchor': 'start'};
  if (entersLeft(edge)) place = {x: to.x - 12, y: to.y - 1, 'text-anchor': 'end'};
  if (from === to) place = {x: rightOf(to) - 58, y: topOf(to) - 11, 'text-anchor': 'end'};
  return svg(`text.label.${classOf(accessingSymbol(to.state))}`, place, to.label);
}

function boxShape(box, chosen, pointAt) {
  const {state, x, width, height, lines} = box;
  const [kind, y] = [kindOf(state), topOf(box)];
  return svg(`a.box.${kind}.${state === chosen ? 'chosen' : ''}`, stateTarget(state),
    {onpointerenter: () => pointAt(state), onpointerleave: () => pointAt(chosen)},
    svg('rect', {x, y, width, height, rx: 7}),
    svg('text.number', {x: x + 10, y: y + 14}, state),
    kind !== 'plain' && svg('text.kind', {x: x + width - 10, y: y + 14}, kind),
    lines.map((words, i) => svg('text', {x: x + 10, y: y + 32 + i * LINE_HEIGHT},
      separated(words.map(([text, look]) => svg(`tspan.${look}`, text)), ' '))));
}

/** Also tells how many transitions of the chosen state are `omitted`. */
function automatonPicture(chosen) {
  const {boxes, edges, omitted} = isDrawnWhole ? wholeGraph() : graphAround(chosen);
  const labelled = new Map();
  for (const edge of edges) {
    const {from, to} = edge;
    if (from !== to && !entersLeft(edge)) to.after = to.before;
    labelled.set([boxes.indexOf(to), entersLeft(edge), from === to].join(), edge);
  }
  const {width, height} = layOut(boxes, edges);

  const arrowhead = look => svg(`marker.${look}`,
    {id: `${look}-arrow`, viewBox: '0 -4 8 8', refX: 8, markerWidth: 8, markerHeight: 8,
      markerUnits: 'userSpaceOnUse', orient: 'auto'},
    svg('path', {d: 'M0 -4L8 0L0 4z'}));
  const lines = svg('g');
  // The edges of the state under the pointer, or else of the chosen one, stand out and lie on top.
  const pointAt = state => {
    const touches = ({from, to}) => from.state === state || to.state === state;
    lines.replaceChildren(...edges.sort((a, b) => touches(a) - touches(b))
      .map(edge => edgeShape(edge, touches(edge) ? 'near' : 'far')));
  };
  pointAt(chosen);
  const element = picture('automaton', 'The automaton', width, height,
    ['near', 'far'].map(arrowhead),
    lines,
    [...labelled.values()].map(edgeLabel),
    boxes.map(box => boxShape(box, chosen, pointAt)));
  return {element, omitted};
}
