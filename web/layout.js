// Lays out a graph in columns, after Sugiyama, Tagawa and Toda: gives long edges a lane through
// each column, orders the columns to lessen crossings, and then straightens the edges.

const COLUMN_GAP = 60;
const BOX_GAP = 26;
const LANE_GAP = 10;
const LAYOUT_MARGIN = 24;
const SWEEPS = 6;

const mean = values => values.reduce((sum, value) => sum + value, 0) / values.length;
const largest = values => values.reduce((most, value) => Math.max(most, value), 0);

/**
 * Gives each edge its `lanes`, one for each column that it skips. The edges into a box share
 * theirs, as they also share their label.
 */
function addLanes(columns, edges) {
  const link = (a, b) => {
    a.neighbours.add(b);
    b.neighbours.add(a);
  };
  for (const edge of edges) {
    const {from, to} = edge;
    const direction = Math.sign(to.rank - from.rank);
    edge.lanes = [];
    if (direction === 0) continue;
    let previous = from;
    for (let rank = from.rank + direction; rank !== to.rank; rank += direction) {
      let lane = columns[rank].find(node => node.laneTo === to);
      if (!lane) {
        lane = {rank, laneTo: to, width: 0, height: 0, neighbours: new Set()};
        columns[rank].push(lane);
      }
      link(previous, lane);
      edge.lanes.push(lane);
      previous = lane;
    }
    link(previous, to);
  }
}

/**
 * Moves each node as near to its `wish` as the order of the column allows, in the sense of least
 * squares: neighbours that would overlap are pooled, and move as one.
 */
function settle(column) {
  const pools = [];
  let offset = 0;
  column.forEach((node, i) => {
    const above = column[i - 1];
    if (above) {
      offset += (above.height + node.height) / 2 + (above.laneTo ? LANE_GAP : BOX_GAP) / 2 +
        (node.laneTo ? LANE_GAP : BOX_GAP) / 2;
    }
    let pool = {members: [[node, offset]], top: node.wish - offset};
    while (pools.length > 0 && pools[pools.length - 1].top > pool.top) {
      const members = [...pools.pop().members, ...pool.members];
      pool = {members, top: mean(members.map(([member, at]) => member.wish - at))};
    }
    pools.push(pool);
  });
  for (const {members, top} of pools) {
    for (const [node, at] of members) node.y = top + at;
  }
}

/** Draws each column in turn towards those of its neighbours that `attracts` picks. */
function sweep(columns, attracts, reorders) {
  for (const column of columns) {
    for (const node of column) {
      const pulls = [...node.neighbours].filter(other => attracts(other, node));
      node.wish = pulls.length > 0 ? mean(pulls.map(other => other.y)) : node.y || 0;
    }
    if (reorders) column.sort((a, b) => a.wish - b.wish);
    settle(column);
  }
}

/**
 * Boxes are {rank, width, height, before, after}, the last two being room to keep free on the left
 * and right. Edges are {from, to}. Each box and lane gets the `x` of its left side, the `y` of its
 * middle, and the `left` and `right` of its column. Returns the size of the whole.
 */
function layOut(boxes, edges) {
  const columns = range(0, largest(boxes.map(box => box.rank)) + 1).map(() => []);
  for (const box of boxes) columns[box.rank].push(Object.assign(box, {neighbours: new Set()}));
  addLanes(columns, edges);

  const fromLeft = (other, node) => other.rank < node.rank;
  sweep(columns, fromLeft, true);
  for (let round = 0; round < SWEEPS; round += 1) {
    sweep([...columns].reverse(), (other, node) => !fromLeft(other, node), true);
    sweep(columns, fromLeft, true);
  }
  for (let round = 0; round < SWEEPS; round += 1) sweep(columns, () => true, false);

  const nodes = columns.flat();
  const top = Math.min(...nodes.map(node => node.y - node.height / 2)) - 1.5 * LAYOUT_MARGIN;
  let left = LAYOUT_MARGIN;
  for (const column of columns) {
    const most = measure => largest(column.map(node => node[measure] || 0));
    const x = left + most('before');
    const right = x + most('width') + most('after');
    for (const node of column) Object.assign(node, {x, y: node.y - top, left, right});
    left = right + COLUMN_GAP;
  }
  return {width: left, height: largest(nodes.map(n => n.y + n.height / 2)) + LAYOUT_MARGIN};
}
