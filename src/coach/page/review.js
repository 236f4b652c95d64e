'use strict';

// A record's text only ever goes into textContent.

const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
const GRAPH = {width: 600, height: 220, margin: 12};

function shape(parent, tag, attributes, text = '') {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return parent.appendChild(made);
}

function element(parent, tag, text = '', className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), {textContent: text, className}));
}

function drawGrid(svg, game) {
  const {columns, rows} = game;
  shape(svg, 'rect', {class: 'wood', x: -1.2, y: -0.7, width: columns + 0.9, height: rows + 0.9, rx: 0.2});
  for (let x = 0; x < columns; ++x) {
    shape(svg, 'line', {class: 'grid', x1: x, x2: x, y1: 0, y2: rows - 1});
    shape(svg, 'text', {class: 'coordinate', x, y: rows - 0.17}, COLUMNS[x]);
  }
  for (let y = 0; y < rows; ++y) {
    shape(svg, 'line', {class: 'grid', x1: 0, x2: columns - 1, y1: y, y2: y});
    shape(svg, 'text', {class: 'coordinate', x: -0.85, y}, rows - y);
  }
}

// With the move, and all that the review says of it.
function drawBoard(parent, game, stones, move) {
  const svg = shape(parent, 'svg', {viewBox: `-1.2 -0.7 ${game.columns + 0.9} ${game.rows + 0.9}`, role: 'img', 'aria-label': 'Go board'});
  const at = (vertex) => ({cx: COLUMNS.indexOf(vertex[0]), cy: game.rows - Number(vertex.slice(1))});
  const isPoint = (vertex) => vertex !== undefined && vertex !== 'pass';
  drawGrid(svg, game);
  for (const star of game.stars) shape(svg, 'circle', {class: 'star', ...at(star), r: 0.1});
  [...stones].forEach((color, index) => {
    const place = {cx: index % game.columns, cy: Math.floor(index / game.columns)};
    if (color !== '.') shape(svg, 'circle', {class: `stone ${color}`, ...place, r: 0.47});
  });
  for (const vertex of move?.stones ?? []) {
    const {cx, cy} = at(vertex);
    if (vertex !== move.point) shape(svg, 'path', {class: 'stake', d: `M${cx} ${cy - 0.24}l.22 .38h-.44z`});
  }
  if (isPoint(move?.point)) shape(svg, 'circle', {class: `ring ${move.verdict ?? ''}`, ...at(move.point), r: 0.27});
  if (isPoint(move?.better)) shape(svg, 'circle', {class: 'better', ...at(move.better), r: 0.33});
}

// The position before the move, with its stone added and nothing captured yet.
function withStone(game, move) {
  if (move.point === 'pass') return move.before;
  const index = (game.rows - Number(move.point.slice(1))) * game.columns + COLUMNS.indexOf(move.point[0]);
  return move.before.slice(0, index) + move.color[0] + move.before.slice(index + 1);
}

function standing(lead) {
  const points = Math.round(Math.abs(lead));
  if (points === 0) return 'The game is even.';
  return `${lead > 0 ? 'Black' : 'White'} leads by about ${points} point${points === 1 ? '' : 's'}.`;
}

class Viewer {
  constructor(article, game) {
    this.article = article;
    this.game = game;
    this.graph = this.part('.graph');
    this.drawGraph();
    for (const button of article.querySelectorAll('[data-step]')) {
      button.onclick = () => this.show(this.shown + Number(button.dataset.step));
    }
    this.part('.next-mistake').onclick = () => this.showNextMistake();
    this.graph.onclick = (event) => {
      const box = this.graph.getBoundingClientRect();
      const x = (event.clientX - box.left) / box.width * GRAPH.width;
      this.show(Math.round((x - GRAPH.margin) / (GRAPH.width - 2 * GRAPH.margin) * game.moves.length));
    };
    this.show(0);
  }

  part(selector) {
    return this.article.querySelector(selector);
  }

  x(count) {
    return GRAPH.margin + (GRAPH.width - 2 * GRAPH.margin) * count / Math.max(this.game.moves.length, 1);
  }

  drawGraph() {
    const {moves} = this.game;
    const scale = 10 * Math.ceil(moves.reduce((most, move) => Math.max(most, Math.abs(move.lead)), 1) / 10);
    const y = (lead) => GRAPH.height / 2 - (GRAPH.height / 2 - GRAPH.margin) * lead / scale;
    const points = moves.map((move, index) => `${this.x(index + 1)},${y(move.lead)}`).join(' ');
    shape(this.graph, 'polygon', {class: 'area', points: `${this.x(1)},${y(0)} ${points} ${this.x(moves.length)},${y(0)}`});
    shape(this.graph, 'line', {class: 'level', x1: 0, x2: GRAPH.width, y1: y(0), y2: y(0)});
    shape(this.graph, 'polyline', {class: 'lead', points});
    shape(this.graph, 'text', {x: 8, y: 22}, `Black +${scale}`);
    shape(this.graph, 'text', {x: 8, y: GRAPH.height - 10}, `White +${scale}`);
    moves.forEach((move, index) => {
      const r = move.verdict === 'doubtful' ? 2.5 : 4;
      if (move.verdict) shape(this.graph, 'circle', {class: move.verdict, cx: this.x(index + 1), cy: y(move.lead), r});
    });
    this.cursor = shape(this.graph, 'line', {class: 'cursor', y1: 0, y2: GRAPH.height});
  }

  // After this many moves.
  show(count) {
    this.shown = Math.max(0, Math.min(count, this.game.moves.length));
    const move = this.game.moves[this.shown - 1];
    this.part('.board').replaceChildren();
    drawBoard(this.part('.board'), this.game, move?.after ?? this.game.start, move);
    const played = move?.point === 'pass' ? 'passes' : move?.point;
    this.part('.standing').textContent = move ? `Move ${move.number}: ${move.color} ${played}. ${standing(move.lead)}` : 'The start of the game.';
    this.part('.note').textContent = move?.note ?? '';
    this.part('.comment').textContent = (move ?? this.game).comment;
    for (const end of ['x1', 'x2']) this.cursor.setAttribute(end, this.x(this.shown));
  }

  showNextMistake() {
    const {moves} = this.game;
    const next = moves.findIndex((move, index) => index >= this.shown && move.better);
    this.show(1 + (next >= 0 ? next : moves.findIndex((move) => move.better)));
  }
}

function addLessons(article, game, player, viewer) {
  element(article, 'h2', `Lessons for ${player.color}${player.name ? ` (${player.name})` : ''}`);
  element(article, 'p', player.tally);
  const list = element(article, 'div', '', 'lessons');
  const isPraised = (index) => game.moves[index].verdict === 'good' && game.moves[index].color === player.color;
  for (const index of [...player.lessons, ...[...game.moves.keys()].filter(isPraised)]) {
    const move = game.moves[index];
    const figure = element(list, 'figure');
    drawBoard(figure, game, withStone(game, move), move);
    const caption = element(figure, 'figcaption');
    element(caption, 'strong', `Move ${move.number}. `);
    caption.append(move.note);
    figure.onclick = () => {
      viewer.show(index + 1);
      article.scrollIntoView();
    };
  }
}

function addGame(game) {
  const article = document.body.appendChild(document.getElementById('game').content.firstElementChild.cloneNode(true));
  const title = game.players.map(({color, name}) => (name ? `${name} (${color})` : color)).join(' against ');
  article.querySelector('h1').textContent = title;
  const facts = [game.event, game.date, game.result && `Result: ${game.result}`, game.conditions];
  article.querySelector('.facts').textContent = facts.filter(Boolean).join(' \u00b7 ');
  const viewer = new Viewer(article, game);
  for (const player of game.players.filter(({tally}) => tally)) addLessons(article, game, player, viewer);
  return viewer;
}

const viewers = JSON.parse(document.getElementById('games').textContent).map(addGame);
if (viewers.length === 1) document.title = `Review: ${viewers[0].part('h1').textContent}`;

// The keys go to the first game that has not been scrolled past.
document.onkeydown = (event) => {
  const step = {ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity}[event.key];
  const viewer = viewers.find(({article}) => article.getBoundingClientRect().bottom > innerHeight / 3);
  if (step === undefined || !viewer || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  viewer.show(viewer.shown + step);
};
