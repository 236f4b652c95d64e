// Line charts: the lead through a game, and a pupil's figures from game to game.

class Chart {
  static WIDTH = 600;
  static HEIGHT = 220;
  static MARGIN = {left: 64, right: 14, top: 14, bottom: 28};

  // Each range is [first, last].
  constructor(svg, across, up) {
    Object.assign(this, {svg, across, up});
    svg.setAttribute('viewBox', `0 0 ${Chart.WIDTH} ${Chart.HEIGHT}`);
  }

  static share(value, [first, last]) {
    return first === last ? 0.5 : (value - first) / (last - first);
  }

  x(value) {
    const {left, right} = Chart.MARGIN;
    return left + (Chart.WIDTH - left - right) * Chart.share(value, this.across);
  }

  y(value) {
    const {top, bottom} = Chart.MARGIN;
    return Chart.HEIGHT - bottom - (Chart.HEIGHT - top - bottom) * Chart.share(value, this.up);
  }

  valueAt(event) {
    const box = this.svg.getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width * Chart.WIDTH;
    const [first, last] = this.across;
    return Math.round(first + (last - first) * Chart.share(x, [this.x(first), this.x(last)]));
  }

  level(value, label) {
    const y = this.y(value);
    shape(this.svg, 'line', {class: 'level', x1: Chart.MARGIN.left, x2: Chart.WIDTH, y1: y, y2: y});
    shape(this.svg, 'text', {class: 'upright', x: Chart.MARGIN.left - 8, y}, label);
  }

  numberAcross() {
    const [first, last] = this.across;
    const step = [1, 2, 5, 10, 20, 50, 100].find((one) => (last - first) / one <= 8) ?? Math.ceil(last / 8);
    for (let value = step * Math.ceil(first / step); value <= last; value += step) {
      shape(this.svg, 'text', {class: 'across', x: this.x(value), y: Chart.HEIGHT - 7}, value);
    }
  }

  line(pairs, className = 'curve', tag = 'polyline') {
    shape(this.svg, tag, {class: className, points: pairs.map(([x, y]) => `${this.x(x)},${this.y(y)}`).join(' ')});
  }

  dot([x, y], className) {
    const outlines = {bad: 'm0 6l6 -10h-12z', good: 'm0 -6l6 6l-6 6l-6 -6z'};
    const d = `M${this.x(x)} ${this.y(y)}${outlines[className] ?? 'm-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0'}`;
    shape(this.svg, 'path', {class: `dot ${className}`, d});
  }
}

function drawLeads(svg, game) {
  const leads = game.review.moves.map(({lead}, index) => [index + 1, lead]).filter(([, lead]) => lead !== undefined);
  if (leads.length === 0) return undefined;
  const scale = 10 * Math.ceil(leads.reduce((most, [, lead]) => Math.max(most, Math.abs(lead)), 1) / 10);
  const chart = new Chart(svg, [0, game.length], [-scale, scale]);
  chart.line([[leads[0][0], 0], ...leads, [leads.at(-1)[0], 0]], 'shade', 'polygon');
  for (const [value, label] of [[scale, `B+${scale}`], [0, 'even'], [-scale, `W+${scale}`]]) chart.level(value, label);
  chart.numberAcross();
  chart.line(leads);
  for (const pair of leads) {
    const {verdict} = game.nodes[pair[0]];
    if (verdict) chart.dot(pair, verdict);
  }
  return chart;
}

function trendChart(parent, caption, count, up) {
  const figure = element(parent, 'figure');
  element(figure, 'figcaption', caption);
  const chart = new Chart(shape(figure, 'svg', {class: 'graph', role: 'img', 'aria-label': caption}), [1, count], up);
  chart.numberAcross();
  return chart;
}

// Each is [game, [lowest, likeliest, highest]], in ranks above 30 kyu.
function drawRanks(parent, ranks, count) {
  const all = ranks.flatMap(([, steps]) => steps);
  const [low, high] = [5 * Math.floor(Math.min(...all) / 5), 5 * Math.ceil(Math.max(...all) / 5)];
  const chart = trendChart(parent, 'Estimated rank in each game, with its range. Higher is better.', count, [low, high]);
  for (let steps = low; steps <= Math.min(high, 35); steps += 5) chart.level(steps, steps < 30 ? `${30 - steps}k` : `${steps - 29}d`);
  for (const [number, [lowest, , highest]] of ranks) chart.line([[number, lowest], [number, highest]], 'range');
  const likeliest = ranks.map(([number, steps]) => [number, steps[1]]);
  chart.line(likeliest);
  for (const pair of likeliest) chart.dot(pair, 'plain');
}

// Each is [game, points].
function drawLosses(parent, caption, losses, count, most) {
  const chart = trendChart(parent, caption, count, [0, most]);
  for (const value of [0, most / 2, most]) chart.level(value, value);
  chart.line(losses);
  for (const pair of losses) chart.dot(pair, 'plain');
}
