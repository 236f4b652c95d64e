// The board and its controls. A view is {move} or {node} of a variation, and at a mistake may also
// `show` the 'better' line, the 'punishment' or a 'try' at a point, up to a `step`.

function standing(lead) {
  if (lead === undefined) return '';
  const points = Math.round(Math.abs(lead));
  return points === 0 ? 'The game is even.' : `${lead > 0 ? 'Black' : 'White'} leads by about ${counted(points, 'point')}.`;
}

const describeMove = (move) => `${sideOf(move)} ${pointOf(move) === 'pass' ? 'passes' : pointOf(move)}`;

class Viewer {
  static KEYS = {
    Home: 'start', ArrowLeft: 'back', ArrowRight: 'forward', End: 'end', Escape: 'leave',
    p: 'previous', n: 'next', w: 'punishment', b: 'better', t: 'try', x: 'problem',
  };

  // `go` takes a view. `problems` are the views of all the page's.
  constructor(section, game, problems, go) {
    Object.assign(this, {section, game, problems, go});
    for (const button of section.querySelectorAll('[data-action]')) button.onclick = () => this.act(button.dataset.action);
    this.chart = drawLeads(this.part('.graph'), game);
    this.cursor = shape(this.part('.graph'), 'line', {class: 'cursor', y1: 0, y2: Chart.HEIGHT - Chart.MARGIN.bottom});
    this.part('.graph').onclick = (event) => go(this.viewOf(Math.max(0, Math.min(this.chart.valueAt(event), game.length))));
    this.part('.board').onclick = (event) => {
      const svg = this.part('.board svg');
      const {x, y} = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
      this.attempt(game.grid.point(Math.round(x), Math.round(y)));
    };
    this.part('.answer').onsubmit = (event) => {
      event.preventDefault();
      const field = this.part('input');
      this.attempt(field.value.replace(/\s/g, '').toUpperCase());
      field.value = '';
    };
  }

  part(selector) {
    return this.section.querySelector(selector);
  }

  viewOf(id) {
    return {game: this.game.number, [id > this.game.length ? 'node' : 'move']: id};
  }

  act(action) {
    if (this.targets[action]) this.go(this.targets[action]);
  }

  attempt(point) {
    if (this.isTrying && point) this.go({...this.viewOf(this.id), show: 'try', at: point});
  }

  show(view) {
    const {game} = this;
    const wanted = Math.floor(Number(view.node ?? view.move)) || 0;
    this.id = Math.max(0, Math.min(wanted, view.node === undefined ? game.length : game.nodes.length - 1));
    const lesson = game.problems.find(({number}) => number === this.id);
    this.isTrying = view.show === 'try' && lesson !== undefined;
    const isLine = game.isMistake(this.id) && ['better', 'punishment'].includes(view.show);
    this.targets = this.commonTargets(lesson);
    const scene = this.isTrying ? this.tryScene(view, lesson) : isLine ? this.lineScene(view) : this.gameScene();
    this.draw(scene);
  }

  commonTargets(lesson) {
    const {game, id, problems} = this;
    const here = this.viewOf(id);
    let onMainLine = id;
    while (onMainLine > game.length) onMainLine = game.nodes[onMainLine].parent;
    const mistakes = [...game.nodes.keys()].filter((other) => game.isMistake(other));
    const [previous, next] = [mistakes.findLast((other) => other < onMainLine), mistakes.find((other) => other > onMainLine)];
    const lineView = (show) => game.isMistake(id) && {...here, show, step: 1};
    const place = problems.findIndex((one) => one.game === game.number && one.move === id);
    return {
      previous: previous && this.viewOf(previous),
      next: next && this.viewOf(next),
      better: lineView('better'),
      punishment: !this.isTrying && lineView('punishment'),
      try: lesson && {...here, show: 'try'},
      problem: this.isTrying ? problems[place + 1] : id === 0 && problems.find((one) => one.game === game.number),
      leave: this.viewOf(onMainLine),
    };
  }

  gameScene() {
    const {game, id} = this;
    const node = game.nodes[id];
    const isAside = id > game.length;
    const onward = (at) => (at === game.length ? undefined : game.nodes[at].children[0]);
    let last = id;
    while (onward(last) !== undefined) last = onward(last);
    Object.assign(this.targets, {
      start: id > 0 && this.viewOf(0),
      back: id > 0 && this.viewOf(node.parent),
      forward: last !== id && this.viewOf(onward(id)),
      end: last !== id && this.viewOf(last),
      leave: isAside && this.targets.leave,
    });
    const isCounted = id === game.length && game.review.count;
    const diagram = isCounted ? game.countDiagram() : {stones: game.after(id), marks: []};
    const played = node.move && pointOf(node.move);
    const own = node.marks ?? [];
    const isFree = ([, point]) => !own.some(([, other]) => other === point);
    const stakes = game.stakeMarks(id).filter(([kind, point]) => point !== played && diagram.stones.has(point) === (kind === 'stake'));
    const ours = [...stakes, ...(played ? [[game.isMistake(id) ? 'mistake' : 'last', played]] : [])];
    if (game.isMistake(id)) ours.push(['better', pointOf(words(game.finding(id).better)[0])]);
    diagram.marks.push(...ours.filter(isFree), ...own);

    const place = isAside ? 'A variation from the record' : id === 0 ? 'The start of the game' : `Move ${id}`;
    const state = (id === game.length && game.result) || standing(game.review.moves[id - 1]?.lead);
    const branches = node.children.filter((child) => child !== onward(id));
    return {diagram, heading: `${place}${node.move ? `: ${describeMove(node.move)}` : ''}. ${state}`, note: node.note, comments: node.comments, branches};
  }

  // Sets the steps through a line, and returns its diagram.
  stepThrough(view, line, usualStep) {
    const step = Math.max(1, Math.min(Math.floor(Number(view.step)) || usualStep, line.length));
    const at = (other) => other !== step && other >= 1 && other <= line.length && {...view, step: other};
    Object.assign(this.targets, {start: at(1), back: at(step - 1), forward: at(step + 1), end: at(line.length)});
    return {diagram: this.game.lineDiagram(this.id, line.slice(0, step)), progress: `${step} of ${line.length}: ${describeMove(line[step - 1])}.`};
  }

  lineScene(view) {
    const {diagram, progress} = this.stepThrough(view, words(this.game.finding(this.id)[view.show]), 1);
    const title = view.show === 'better' ? 'The better line' : 'What goes wrong';
    return {diagram, heading: `${title} at move ${this.id}, ${progress}`, note: this.game.nodes[this.id].note};
  }

  tryScene(view, lesson) {
    const {game, id} = this;
    const heading = `Problem from move ${id}. ${lesson.question}`;
    const index = lesson.attempts.findIndex(({line}) => pointOf(words(line)[0]).toUpperCase() === view.at);
    if (!view.at) this.targets.try = undefined;
    if (index >= 0) {
      const line = words(lesson.attempts[index].line);
      const {diagram} = this.stepThrough(view, line, line.length);
      diagram.marks = diagram.marks.filter(([kind]) => kind === 'number');
      return {diagram, heading, note: lesson.verdicts[index]};
    }
    const stones = game.before(id);
    const last = game.nodes[id - 1].move;
    const diagram = {stones, marks: last ? [['last', pointOf(last)]] : []};
    if (!view.at) return {diagram, heading};
    if (words(lesson.unread).some((move) => move.toUpperCase() === view.at)) return {diagram, heading, note: 'Ponnuki could not read this move out.'};
    if (!game.grid.has(view.at)) return {diagram, heading, note: `That is not a point of this board. Type a letter and a number, such as ${game.grid.point(0, 0)}.`};
    if (stones.has(view.at)) return {diagram, heading, note: `There is a stone on ${view.at} already.`};
    if (words(lesson.illegal).includes(view.at)) return {diagram, heading, note: `The rules forbid ${view.at} here: it is suicide, or retakes a ko.`};
    game.grid.play(stones, game.nodes[id].move[0] + view.at);
    const note = words(lesson.fair).includes(view.at) ? `Close: by a quick look ${view.at} is better than the game's move, but there is a better one still.` : `Wrong: by a quick look, ${view.at} does not solve it.`;
    return {diagram: {stones, marks: [['number', view.at, '1']]}, heading, note};
  }

  draw({diagram, heading, note = '', comments = [], branches = []}) {
    const hadFocus = this.section.contains(document.activeElement);
    document.body.classList.toggle('trying', this.isTrying);
    this.part('.board').replaceChildren();
    drawBoard(this.part('.board'), this.game.grid, diagram);
    this.part('.standing').textContent = heading;
    this.part('.note').textContent = note;
    this.part('.comment').textContent = comments.join('\n\n');
    this.part('.variations').replaceChildren();
    for (const id of branches) {
      const {move} = this.game.nodes[id];
      element(this.part('.variations'), 'button', `Variation${move ? `: ${describeMove(move)}` : ''}`).onclick = () => this.go(this.viewOf(id));
    }
    for (const button of this.section.querySelectorAll('[data-action]')) {
      const isOff = !this.targets[button.dataset.action];
      if (button.closest('.lines')) button.hidden = isOff;
      else button.setAttribute('aria-disabled', isOff);
    }
    this.part('[data-action=better]').textContent = this.isTrying ? 'Show the answer' : 'Better line';
    this.part('[data-action=problem]').textContent = this.isTrying ? 'Next problem' : 'Try the lessons as problems first';
    this.part('.graph').classList.toggle('absent', !this.chart);
    if (this.chart && this.id <= this.game.length) {
      for (const end of ['x1', 'x2']) this.cursor.setAttribute(end, this.chart.x(this.id));
    }
    if (hadFocus && !(this.section.contains(document.activeElement) && document.activeElement.checkVisibility())) {
      this.section.focus({preventScroll: true});
    }
  }
}
