// One game's entry. Its nodes are the start, the position after each move, and then the record's
// variations.

class Game {
  constructor(entry) {
    Object.assign(this, entry);
    this.grid = new Grid(entry);
    this.length = this.review.moves.length;
    this.heading = this.players.map(({color, name}) => (name ? `${name} (${color})` : color)).join(' against ');
    this.nodes.forEach((node) => (node.children = []));
    this.nodes.forEach((node, id) => this.nodes[node.parent]?.children.push(id));
    this.players.forEach((player, side) => {
      player.lessons.forEach((lesson, index) => {
        const {move = 0, exercise = {}} = this.review.players[side].lessons[index];
        Object.assign(lesson, {number: move + 1, attempts: [], ...exercise});
      });
    });
    this.lessons = this.players.flatMap(({lessons}) => lessons);
    this.problems = this.lessons.filter(({attempts}) => attempts.length > 0);
  }

  static setUp(stones, placements = []) {
    for (const placed of placements) {
      if (placed[0] === 'E') stones.delete(pointOf(placed));
      else stones.set(pointOf(placed), placed[0]);
    }
  }

  before(id) {
    const path = [];
    for (let at = id; at !== undefined; at = this.nodes[at].parent) path.push(this.nodes[at]);
    const stones = new Map();
    for (const node of path.reverse()) {
      Game.setUp(stones, node.setup);
      if (node.move && node !== this.nodes[id]) this.grid.play(stones, node.move);
    }
    return stones;
  }

  after(id) {
    const stones = this.before(id);
    if (this.nodes[id].move) this.grid.play(stones, this.nodes[id].move);
    Game.setUp(stones, this.nodes[id].lastSetup);
    return stones;
  }

  // The one whose lines are shown. Undefined if the move is neither a mistake nor praised.
  finding(id) {
    const move = this.review.moves[id - 1];
    return move?.achievement ?? move?.critique?.findings?.[this.nodes[id].main];
  }

  isMistake(id) {
    return this.nodes[id].main !== undefined;
  }

  // All that the words on a move name.
  stakeMarks(id) {
    const {achievement, critique} = this.review.moves[id - 1] ?? {};
    return (achievement ? [achievement] : critique?.findings ?? []).flatMap((finding) => [
      ...[...words(finding.stones), ...words(finding.others)].map((point) => ['stake', point]),
      ...words(finding.area).map((point) => ['area', point]),
    ]);
  }

  // With a move's number on each of its stones. As in a book, `keepsCaptives` leaves them all there.
  lineDiagram(id, line, keepsCaptives = false) {
    const real = this.before(id);
    const stones = keepsCaptives ? new Map(real) : real;
    const numbers = new Map();
    const asides = [];
    line.forEach((move, index) => {
      const point = pointOf(move);
      if (point === 'pass') asides.push(`${index + 1} passes`);
      else if (keepsCaptives && stones.has(point)) asides.push(`${index + 1} at ${point}`);
      else numbers.set(point, String(index + 1)) && stones.set(point, move[0]);
      this.grid.play(real, move);
    });
    const stakes = this.stakeMarks(id).filter(([kind, point]) => !numbers.has(point) && stones.has(point) === (kind === 'stake'));
    const marks = [...numbers].filter(([point]) => stones.has(point)).map(([point, text]) => ['number', point, text]);
    return {stones, marks: [...stakes, ...marks], asides};
  }

  countDiagram() {
    const {dead, territory = []} = this.review.count;
    const marks = territory.flatMap((points, side) => words(points).map((point) => ['territory', point, 'BW'[side]]));
    return {stones: this.after(this.length), marks, dead: words(dead)};
  }
}
