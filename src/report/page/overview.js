// The first view of a page with several games: their list, and a pupil's progress.

const STAGES = ['the whole game', 'the opening', 'the middle game', 'the endgame'];
const MOST_EXAMPLES = 8;

const judgedIn = (game) => game.players.filter(({tally}) => tally);

function addTable(parent, headings, rows) {
  const table = element(element(parent, 'div', '', 'table'), 'table');
  const head = element(table, 'tr');
  for (const heading of headings) element(head, 'th', heading);
  for (const cells of rows) {
    const row = element(table, 'tr');
    for (const cell of cells) {
      if (Array.isArray(cell)) link(element(row, 'td'), ...cell);
      else element(row, 'td', cell);
    }
  }
}

function addTrends(main, pupil, games) {
  const count = games.at(-1).number;
  const seriesOf = (figure) => games.map((game) => [game.number, judgedIn(game).map(figure)[0]]).filter(([, value]) => value != null);
  element(main, 'h2', 'From game to game');
  const charts = element(main, 'div', '', 'trends');
  const ranks = seriesOf(({rank}) => rank?.steps);
  if (ranks.length > 0) drawRanks(charts, ranks, count);
  const losses = STAGES.map((stage, index) => seriesOf((player) => player.losses[index]));
  const most = 2 * Math.ceil(Math.max(1, ...losses.flat().map(([, points]) => points)) / 2);
  STAGES.forEach((stage, index) => {
    if (losses[index].length === 0) return;
    drawLosses(charts, `Points lost a move in ${stage}: ${pupil.losses[index].toFixed(1)} over all games.`, losses[index], count, most);
  });
}

function addHabits(main, pupil) {
  element(main, 'h2', 'The mistakes that recur');
  const recurring = pupil.habits.filter(({examples}) => examples.length > 1);
  element(main, 'p', recurring.length > 0 ? 'The kind that has cost most comes first. A run of mistakes about the same stones counts once.' : 'No kind of mistake has come up twice yet.');
  for (const {title, advice, loss, examples} of recurring) {
    const article = element(main, 'article', '', 'habit');
    element(article, 'h3', `${title}: ${examples.length} times${loss > 0 ? `, about ${counted(Math.round(loss), 'point')}` : ''}`);
    element(article, 'p', advice, 'advice');
    const links = element(article, 'p', '', 'links');
    const addLinks = (parent, some) => some.forEach(([game, move]) => link(parent, `Game ${game}, move ${move}`, {game, move}));
    addLinks(links, examples.slice(0, MOST_EXAMPLES));
    if (examples.length <= MOST_EXAMPLES) continue;
    const more = element(article, 'details');
    element(more, 'summary', `${examples.length - MOST_EXAMPLES} more`);
    addLinks(element(more, 'p', '', 'links'), examples.slice(MOST_EXAMPLES));
  }
}

function addOverview(main, {pupil, games, skipped, problems}) {
  element(main, 'h1', pupil ? pupil.pupil : 'Game reviews');
  const rank = pupil?.rank ? ` Estimated rank: ${pupil.rank.words}.` : '';
  element(main, 'p', `${counted(games.length, 'game')}.${rank}${skipped.length > 0 ? ` ${skipped.length} skipped or unfinished: see below.` : ''}`, 'result');
  if (pupil) {
    addTrends(main, pupil, games);
    addHabits(main, pupil);
  }
  element(main, 'h2', 'Games');
  const figures = (game, show) => judgedIn(game).map(show).join(' / ');
  addTable(main, ['Game', 'Date', 'Result', 'Estimated rank', 'Points lost a move'], games.map((game) => [
    [`${game.number}. ${game.heading}, ${game.name}`, {game: game.number}], game.date, game.result,
    figures(game, (player) => player.rank?.words.split(' ')[0] ?? '?'), figures(game, ({losses}) => losses[0]?.toFixed(1) ?? '?'),
  ]));
  if (skipped.length > 0) {
    element(main, 'h2', 'Skipped or unfinished');
    const list = element(main, 'ul', '', 'skipped');
    for (const entry of skipped) element(list, 'li', `${entry.skipped}: ${entry.cause}`);
  }
  if (problems.length === 0) return;
  element(main, 'h2', 'Problems');
  const links = element(main, 'p', '', 'links problems');
  for (const view of problems) link(links, `Game ${view.game}, move ${view.move}`, view);
}
