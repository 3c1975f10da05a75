// Draws the rules of a nonterminal as a railroad diagram, with left recursion as a loop.

const TRACK_PITCH = 32;
const TRACK_BEND = 10;
const STATION_GAP = 14;

const stationWidth = symbol => textWidth(nameOf(symbol)) + 18;
const trackWidth = string =>
  string.reduce((sum, symbol) => sum + stationWidth(symbol) + STATION_GAP, STATION_GAP);

function stations(string, left, y) {
  let x = left + STATION_GAP;
  return string.map(symbol => {
    const width = stationWidth(symbol);
    const station = svg(`a.${classOf(symbol)}`, symbolTarget(symbol),
      svg('rect', {x, y: y - 11, width, height: 22, rx: isTerminal(symbol) ? 11 : 3}),
      svg('text', {x: x + width / 2, y}, nameOf(symbol)));
    x += width + STATION_GAP;
    return station;
  });
}

/** A quarter circle that goes `dx` and `dy` bends. */
function bend(dx, dy, clockwise) {
  const radius = TRACK_BEND;
  return `a${radius} ${radius} 0 0 ${clockwise ? 1 : 0} ${dx * radius} ${dy * radius}`;
}

/** Parallel tracks, of which the first lies on the main line at `top`. */
function sidings(strings, left, top) {
  const inner = largest(strings.map(trackWidth));
  const start = left + 2 * TRACK_BEND;
  const rows = strings.map((_, i) => top + i * TRACK_PITCH);
  const tracks = rows.slice(1).map(y =>
    `M${left} ${top}${bend(1, 1, true)}V${y - TRACK_BEND}${bend(1, 1, false)}h${inner}` +
    `${bend(1, -1, false)}V${top + TRACK_BEND}${bend(1, -1, true)}`);
  return {
    tracks,
    stations: strings.map((string, i) => stations(string, start, rows[i])),
    right: start + inner + 2 * TRACK_BEND,
    bottom: rows[rows.length - 1],
  };
}

/** Sidings below the main line, and a track under them that leads back to their start. */
function loop(strings, left, top) {
  const body = sidings([[], ...strings], left + TRACK_BEND, top);
  const bottom = body.bottom + TRACK_PITCH - TRACK_BEND;
  const back = `M${body.right} ${top}${bend(1, 1, true)}V${bottom - TRACK_BEND}` +
    `${bend(-1, 1, true)}H${left + TRACK_BEND}${bend(-1, -1, true)}V${top + TRACK_BEND}` +
    bend(1, -1, true);
  const arrow = `M${(left + body.right) / 2 + 8} ${bottom - 4}l-6 4l6 4`;
  return {...body, tracks: [...body.tracks, back, arrow], right: body.right + TRACK_BEND, bottom};
}

/** `list` holds rules of `lhs`. */
function railroadPicture(lhs, list) {
  const TOP = 14;
  const strings = list.map(rule => rules[rule].rhs);
  const bases = strings.filter(([first]) => first !== lhs);
  const tails = strings.filter(([first]) => first === lhs).map(string => string.slice(1));
  const parts = [sidings(bases.length > 0 ? bases : strings, 8, TOP)];
  if (bases.length > 0 && tails.length > 0) parts.push(loop(tails, parts[0].right + 4, TOP));
  const end = parts[parts.length - 1].right + 10;
  const mainLine = `M2 ${TOP - 6}v12m0 -6H${end}m0 -6v12`;
  return picture('railroad', `Railroad diagram of ${nameOf(lhs)}`,
    end + 2, largest(parts.map(part => part.bottom)) + TOP,
    svg('path.track', {d: mainLine + parts.flatMap(part => part.tracks).join('')}),
    parts.map(part => part.stations));
}
