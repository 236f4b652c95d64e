// Runs at the end of the page for game.sgf, and leaves its verdict in the document.
try {
  const find = (selector) => document.querySelector(selector);
  const expect = (holds, what) => {
    if (!holds) throw new Error(what);
  };
  const press = (key) => document.dispatchEvent(new KeyboardEvent('keydown', {key}));
  const stones = () => document.querySelectorAll('.viewer .stone').length;

  expect(find('h1').textContent === '\u8868 (Black) against <b>Bo</b> (White)', 'the names, decoded and as text');
  expect(stones() === 0, 'an empty board at first');
  press('ArrowRight');
  expect(find('.standing').textContent.startsWith('Move 1: Black D4.'), 'a step by key');
  expect(find('.comment').textContent.startsWith('<' + '/script><img') && !find('img'), 'the comment as text');
  press('End');
  expect(stones() === 6, 'the last position');

  const graph = find('.graph').getBoundingClientRect();
  find('.graph').dispatchEvent(new MouseEvent('click', {clientX: graph.left + graph.width / 2}));
  expect(stones() === 3, 'a click on the middle of the graph');

  const lesson = find('figure');
  expect(lesson.querySelector('.better') && lesson.querySelector('.ring'), 'both moves in a lesson');
  lesson.click();
  expect(lesson.textContent.endsWith(find('.note').textContent), 'a click on a lesson');
  expect(document.documentElement.scrollWidth <= innerWidth, 'no sideways scrolling');
  expect(performance.getEntriesByType('resource').length === 0, 'no other file');
  document.body.dataset.outcome = 'passed';
} catch (error) {
  document.body.dataset.outcome = `failed: ${error.message}`;
}
