// Draws derivations. A tree is {symbol}, with `children` if it is expanded.

const TREE_LEVEL = 40;
const TREE_GAP = 16;
const TREE_MARGIN = 14;

const isLeaf = node => node.symbol !== null && node.children.length === 0;

/** The nodes in preorder. An empty rule gets a child with no symbol. */
function flattenTrees(roots, symbolOf) {
  const nodes = [];
  const pending = roots.map(tree => [tree, null]).reverse();
  while (pending.length > 0) {
    const [tree, parent] = pending.pop();
    const symbol = tree && symbolOf(tree.symbol);
    const label = tree ? nameOf(symbol) : 'ε';
    const node = {symbol, label, parent, children: [], depth: parent ? parent.depth + 1 : 0};
    nodes.push(node);
    if (parent) parent.children.push(node);
    if (!tree || !tree.children) continue;
    const children = tree.children.length > 0 ? tree.children : [null];
    pending.push(...children.map(child => [child, node]).reverse());
  }
  return nodes;
}

/** Gives each subtree a strip of its own, with the leaves on one line. Returns the width. */
function placeTrees(nodes) {
  const upwards = [...nodes].reverse();
  for (const node of upwards) {
    node.inner = node.children.reduce((sum, child) => sum + child.span, 0);
    node.span = Math.max(node.inner, textWidth(node.label) + TREE_GAP);
  }
  const ground = {free: TREE_MARGIN};
  for (const node of nodes) {
    const holder = node.parent || ground;
    node.left = holder.free;
    node.free = node.left + (node.span - node.inner) / 2;
    holder.free += node.span;
  }
  const deepest = largest(nodes.map(node => node.depth));
  for (const node of upwards) {
    const {children, left, span} = node;
    const half = (textWidth(node.label) + TREE_GAP) / 2;
    const middle = children.length > 0 ? mean(children.map(child => child.x)) : left + half;
    node.x = Math.min(Math.max(middle, left + half), left + span - half);
    node.y = TREE_MARGIN + TREE_LEVEL * (isLeaf(node) ? deepest : node.depth);
  }
  return ground.free + TREE_MARGIN;
}

function treeBranch({parent, x, y}) {
  const turn = parent.y + TREE_LEVEL - 11;
  return svg('path.branch', {d: `M${parent.x} ${parent.y + 10}L${x} ${turn}V${y - 11}`});
}

function treeLabel({symbol, label, x, y}) {
  if (symbol === null) return svg('text.empty', {x, y}, label);
  return svg(`a.${classOf(symbol)}`, symbolTarget(symbol), svg('text', {x, y}, label));
}

/** A dot stands after the first `position` leaves, if that is given. */
function treePicture(roots, {symbolOf = symbol => symbol, position} = {}) {
  const nodes = flattenTrees(roots, symbolOf);
  const width = placeTrees(nodes);
  const baseline = largest(nodes.map(node => node.y));
  const next = nodes.filter(isLeaf)[position];
  const dot = {cx: next ? next.left : width - TREE_MARGIN, cy: baseline, r: 3.5};
  return picture('tree', 'Derivation tree', width, baseline + TREE_MARGIN,
    {style: `min-width: ${LEGIBLE * width}px`},
    nodes.filter(node => node.parent).map(treeBranch),
    nodes.map(treeLabel),
    position !== undefined && svg('circle.dot', dot));
}
