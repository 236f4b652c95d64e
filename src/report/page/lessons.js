// What stands under the board, and is all that a printed page needs.

function addDiagram(parent, game, id, caption, line, frame) {
  const figure = element(parent, 'figure');
  const diagram = game.lineDiagram(id, line, true);
  drawBoard(figure, game.grid, diagram, frame);
  element(figure, 'figcaption', caption + (diagram.asides.length > 0 ? ` (${diagram.asides.join(', ')})` : ''));
  return figure;
}

function addLesson(parent, game, id, lesson = {}) {
  const article = element(parent, 'article', '', 'lesson');
  const here = {game: game.number, move: id};
  const text = element(article, 'div');
  link(element(text, 'h3'), `Move ${id}: ${game.isMistake(id) ? lesson.habit ?? 'A costly move' : 'A good move'}`, here);
  element(text, 'p', game.nodes[id].note);
  if (lesson.advice) element(text, 'p', lesson.advice, 'advice');

  const finding = game.finding(id);
  const lines = game.isMistake(id) ? {punishment: 'What goes wrong', better: 'Better'} : {better: 'The move, and what may follow'};
  const moves = Object.keys(lines).flatMap((name) => words(finding[name]));
  const frame = game.grid.frame([...moves.map(pointOf), ...game.stakeMarks(id).map(([, point]) => point)]);
  const links = element(text, 'p', '', 'links');
  for (const [show, caption] of Object.entries(lines)) {
    const figure = addDiagram(article, game, id, caption, words(finding[show]), frame);
    if (game.isMistake(id)) figure.onclick = link(links, caption, {...here, show, step: 1}).onclick;
  }
  if (lesson.attempts?.length > 0) link(links, 'Try again', {...here, show: 'try'});
}

function addLessons(section, game) {
  for (const player of game.players.filter(({tally}) => tally)) {
    element(section, 'h2', `Lessons for ${player.color}${player.name ? ` (${player.name})` : ''}`);
    element(section, 'p', `${player.tally} ${player.order}`);
    for (const lesson of player.lessons) addLesson(section, game, lesson.number, lesson);
    game.nodes.forEach(({verdict, move}, id) => {
      if (verdict === 'good' && sideOf(move) === player.color) addLesson(section, game, id);
    });
  }
  if (!game.review.count) return;
  const article = element(section, 'article', '', 'count');
  element(article, 'h2', 'The final count');
  element(article, 'p', `${game.result} Squares mark each side's territory, and the dead stones in it are drawn faint.`);
  drawBoard(element(article, 'figure'), game.grid, game.countDiagram());
}
