'use strict';

// Positions and their diagrams. A point is a name such as "D4", a move is "BD4", and a position is
// a Map from points to 'B' or 'W'. A record's text only ever goes into textContent.

const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

const words = (text) => (text ? text.split(' ') : []);
const pointOf = (move) => move.slice(1);
const sideOf = (move) => (move[0] === 'B' ? 'Black' : 'White');
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function shape(parent, tag, attributes, text = '') {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return parent.appendChild(made);
}

function element(parent, tag, text = '', className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), {textContent: text, className}));
}

class Grid {
  constructor({columns, rows, stars}) {
    Object.assign(this, {columns, rows, stars: words(stars)});
  }

  place(point) {
    return {x: COLUMNS.indexOf(point[0]), y: this.rows - Number(point.slice(1))};
  }

  // Undefined off the board.
  point(x, y) {
    return x >= 0 && x < this.columns && y >= 0 && y < this.rows ? COLUMNS[x] + (this.rows - y) : undefined;
  }

  has(point) {
    const {x, y} = this.place(point);
    return this.point(x, y) === point;
  }

  neighbours(point) {
    const {x, y} = this.place(point);
    return [this.point(x - 1, y), this.point(x + 1, y), this.point(x, y - 1), this.point(x, y + 1)].filter(Boolean);
  }

  removeIfSmothered(stones, start) {
    const chain = new Set([start]);
    for (const point of chain) {
      for (const near of this.neighbours(point)) {
        if (!stones.has(near)) return;
        if (stones.get(near) === stones.get(start)) chain.add(near);
      }
    }
    for (const point of chain) stones.delete(point);
  }

  play(stones, move) {
    const point = pointOf(move);
    if (!this.has(point)) return;
    stones.set(point, move[0]);
    for (const near of this.neighbours(point)) {
      if (stones.has(near) && stones.get(near) !== move[0]) this.removeIfSmothered(stones, near);
    }
    this.removeIfSmothered(stones, point);
  }

  // The part of the board around these points, out to an edge that is near.
  frame(points) {
    const places = points.filter((point) => this.has(point)).map((point) => this.place(point));
    const span = (axis, length) => {
      if (places.length === 0) return [0, length - 1];
      let [low, high] = [Math.min(...places.map((at) => at[axis])) - 2, Math.max(...places.map((at) => at[axis])) + 2];
      for (; Math.min(high, length - 1) - Math.max(low, 0) < Math.min(length - 1, 10); --low) ++high;
      return [low <= 2 ? 0 : low, high >= length - 3 ? length - 1 : high];
    };
    const [[left, right], [top, bottom]] = [span('x', this.columns), span('y', this.rows)];
    const isWide = Math.max(right - left, bottom - top) > 14;
    return isWide && places.length > 0 ? this.frame([]) : {left, right, top, bottom};
  }
}

// Each differs in shape, so that a page in black and white loses nothing.
const MARKS = {
  last: 'm-.22 0a.22 .22 0 1 0 .44 0a.22 .22 0 1 0 -.44 0',
  mistake: 'm-.23 -.23l.46 .46m0 -.46l-.46 .46',
  better: 'm0 -.46l.13 .3l.32 .03l-.24 .21l.07 .31l-.28 -.16l-.28 .16l.07 -.31l-.24 -.21l.32 -.03z',
  stake: 'm0 -.25l.23 .4h-.46z',
  area: 'm0 -.14l.14 .14l-.14 .14l-.14 -.14z',
  territory: 'm-.17 -.17h.34v.34h-.34z',
  TR: 'm0 -.34l.3 .52h-.6z',
  SQ: 'm-.26 -.26h.52v.52h-.52z',
  SL: 'm-.26 -.26h.52v.52h-.52z',
  CR: 'm-.3 0a.3 .3 0 1 0 .6 0a.3 .3 0 1 0 -.6 0',
  MA: 'm-.3 -.3l.6 .6m0 -.6l-.6 .6',
};

function drawGrid(svg, grid, {left, right, top, bottom}) {
  const beyond = (edge, last) => (edge === last ? 0 : 0.5);
  for (let x = left; x <= right; ++x) {
    shape(svg, 'line', {class: 'grid', x1: x, x2: x, y1: top - beyond(top, 0), y2: bottom + beyond(bottom, grid.rows - 1)});
    shape(svg, 'text', {class: 'coordinate', x, y: bottom + 0.9}, COLUMNS[x]);
  }
  for (let y = top; y <= bottom; ++y) {
    shape(svg, 'line', {class: 'grid', x1: left - beyond(left, 0), x2: right + beyond(right, grid.columns - 1), y1: y, y2: y});
    shape(svg, 'text', {class: 'coordinate', x: left - 0.95, y}, grid.rows - y);
  }
}

function drawMark(svg, grid, stones, [kind, point, more]) {
  const {x, y} = grid.place(point);
  const ground = `on-${stones.get(point) ?? 'wood'}`;
  if (kind === 'AR' || kind === 'LN') {
    if (!grid.has(more)) return;
    const end = grid.place(more);
    shape(svg, 'line', {class: 'mark on-wood', x1: x, y1: y, x2: end.x, y2: end.y});
    if (kind === 'AR') shape(svg, 'circle', {class: 'star', cx: end.x, cy: end.y, r: 0.18});
  } else if (kind in MARKS) {
    shape(svg, 'path', {class: `mark ${kind} ${ground} ${more ?? ''}`, d: `M${x} ${y}${MARKS[kind]}`});
  } else {
    if (!stones.has(point)) shape(svg, 'circle', {class: 'wood', cx: x, cy: y, r: 0.4});
    shape(svg, 'text', {class: `label ${kind} ${ground}`, x, y, 'font-size': more.length > 2 ? 0.42 : 0.58}, more);
  }
}

// A mark is [kind, point, more]. Of a number or a label, `more` is its text.
function drawBoard(parent, grid, {stones, marks = [], dead = []}, frame = grid.frame([])) {
  const box = {x: frame.left - 1.4, y: frame.top - 0.6, width: frame.right - frame.left + 2, height: frame.bottom - frame.top + 1.95};
  const svg = shape(parent, 'svg', {viewBox: Object.values(box).join(' '), role: 'img', 'aria-label': 'Go board'});
  const isShown = (point) => {
    const {x, y} = grid.place(point);
    return grid.has(point) && x >= frame.left && x <= frame.right && y >= frame.top && y <= frame.bottom;
  };
  const circle = (point, className, r) => {
    const {x, y} = grid.place(point);
    if (isShown(point)) shape(svg, 'circle', {class: className, cx: x, cy: y, r, 'data-point': point});
  };
  shape(svg, 'rect', {class: 'wood', ...box, rx: 0.2});
  drawGrid(svg, grid, frame);
  for (const star of grid.stars) circle(star, 'star', 0.1);
  for (const [point, color] of stones) circle(point, `stone ${color}${dead.includes(point) ? ' dead' : ''}`, 0.47);
  for (const mark of marks.filter(([, point]) => isShown(point))) drawMark(svg, grid, stones, mark);
  return svg;
}
