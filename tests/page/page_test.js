'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {after, before, test} = require('node:test');
const {launch, review} = require('./browser');

// The solver judges these, so their lessons do not depend on the network.
const CORNER = 'SZ[19]PL[B]AB[ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db]';
const RECORDS = {
  'first.sgf': `(;${CORNER}PB[Ann]PW[Bo]DT[2026-01-05];B[ca];W[ba])`,
  'second.sgf': `(;${CORNER}PB[Ann]PW[Cy]DT[2026-02-05];B[aa];W[ba])`,
  'counted.sgf': '(;SZ[5]KM[0.5]PB[Ann]PW[Bo]DT[2026-03-05]RE[B+4.5]AB[ca:ce]AW[da:de][ac];B[];W[])',
  'broken.sgf': 'no game',
};
const SCREENS = {phone: {width: 360, height: 640}, desktop: {width: 1280, height: 800}};

const pages = {};
let browser;

before(async () => {
  fs.rmSync('club', {recursive: true, force: true});
  fs.mkdirSync('club');
  for (const [name, record] of Object.entries(RECORDS)) fs.writeFileSync(`club/${name}`, record);
  pages.notes = review('notes.html', path.join(__dirname, 'game.sgf'), '--playouts', '8');
  pages.problem = review('problem.html', 'club/first.sgf');
  pages.counted = review('counted.html', 'club/counted.sgf', '--playouts', '8');
  pages.pupil = review('pupil.html', 'club', '--pupil', 'ann', '--playouts', '8');
  browser = await launch();
});
after(() => browser.close());

// Whatever is done on it, a page raises no error, loads nothing, and never scrolls sideways.
function onEachScreen(name, which, use) {
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    test(`${name}, on a ${screen}`, async () => {
      const page = await browser.newPage({viewport});
      const troubles = [];
      page.on('pageerror', (error) => troubles.push(error.message));
      page.on('request', (request) => request.isNavigationRequest() || troubles.push(request.url()));
      await page.goto(pages[which]);
      const text = (selector) => page.locator(selector).first().textContent();
      await use(page, {
        says: async (selector, pattern) => assert.match(await text(selector), pattern),
        counts: async (selector, count) => assert.equal(await page.locator(selector).count(), count, selector),
        press: async (...keys) => {
          for (const key of keys) await page.keyboard.press(key);
        },
        click: (label) => page.getByRole('button', {name: label, exact: true}).click(),
      });
      assert.deepEqual(troubles, []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.close();
    });
  }
}

onEachScreen("the record's text stays text, and its marks and variations are there", 'notes', async (page, {says, counts, press, click}) => {
  await says('h1', /^\u8868 \(Black\) against <b>Bo<\/b> \(White\)$/);
  await says('.about', /summer camp/);
  await counts('.board .stone', 0);
  await press('ArrowRight');
  await says('.comment', /^<\/script><img/);
  await counts('img', 0);
  await says('.board .LB', /^<i>$/);
  await counts('.board .TR', 1);
  await click('Variation: White A1');
  await says('.comment', /^The teacher/);
  await press('Escape', 'End');
  await counts('.board .stone', 6);
  await page.locator('.viewer .graph').click();
  await says('.standing', /^Move 3/);
});

onEachScreen('a finished game ends on its count', 'counted', async (page, {says, counts, press}) => {
  await says('.result', /^Black won by 4.5 points/);
  await press('End');
  await says('.standing', /Black won/);
  await counts('.board .stone.dead', 1);
  await counts('.board .territory.B', 10);
  await counts('.count .stone.dead', 1);
});

onEachScreen('lines are stepped through, and the back button retraces the steps', 'problem', async (page, {says, counts, press, click}) => {
  await click('Next mistake');
  await says('.note', /lets the white group at D19 live/);
  await counts('.board .mistake, .board .better', 2);
  await click('What goes wrong');
  await click('Next move');
  await says('.standing', /^What goes wrong at move 1, 2 of \d+: White B19/);
  await says('.board .number', /^2$/);
  await page.reload();
  await says('.standing', /2 of/);
  await press('b');
  await says('.standing', /^The better line at move 1, 1 of \d+: Black B19/);
  await press('Escape', 'End', 'p');
  await says('.standing', /^Move 1: Black C19/);
  for (let step = 0; step < 4; ++step) await page.goBack();
  await says('.standing', /^What goes wrong/);
});

onEachScreen("a lesson's reason is on screen with its board", 'problem', async (page) => {
  await page.locator('.lesson h3 a').first().click();
  for (const part of ['.board', '.note']) {
    const {y, height} = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1, part);
  }
});

onEachScreen('a problem hides its answer, and judges any move', 'problem', async (page, {says, counts, click}) => {
  const type = async (move) => {
    await page.locator('input').fill(move);
    await page.keyboard.press('Enter');
  };
  await click('Try the lessons as problems first');
  assert.doesNotMatch(await page.locator('body').innerText(), /B19/);
  await counts('.board .better', 0);
  await type('a19');
  await says('.note', /^Wrong: A19 .* live, starting at B19/);
  for (const [move, verdict] of Object.entries({K10: /^Wrong/, D19: /a stone on D19/, Z99: /not a point/, pass: /^Wrong/})) {
    await type(move);
    await says('.note', verdict);
  }
  const [a18, b18] = await Promise.all(['A18', 'B18'].map((point) => page.locator(`.board [data-point=${point}]`).boundingBox()));
  await page.mouse.click(b18.x + b18.width / 2, b18.y + b18.height / 2 - (b18.x - a18.x));
  await says('.note', /^Correct: B19/);
});

onEachScreen("a pupil's page leads from a habit to its examples, and from problem to problem", 'pupil', async (page, {says, counts, press}) => {
  await counts('table a', 3);
  await says('.skipped', /^broken.sgf: /);
  await says('.habit h3', /^Missed kills: 2 times/);
  await page.locator('.habit').getByRole('link', {name: 'Game 2, move 1'}).click();
  await says('h1', /Cy/);
  await press('ArrowRight');
  await says('.standing', /^Move 2: White B19/);
  await page.getByRole('link', {name: 'All games'}).click();
  await page.locator('.problems a').first().focus();
  await press('Enter');
  await says('h1', /Bo/);
  await press('x');
  await says('h1', /Cy/);
  await says('.standing', /^Problem from move 1/);
});

test('in print the lessons have both lines, with coordinates of at least 7 points', async () => {
  const page = await browser.newPage({viewport: {width: 700, height: 1000}});
  await page.goto(pages.problem);
  await page.emulateMedia({media: 'print'});
  assert.equal(await page.locator('button:visible').count(), 0);
  assert.equal(await page.locator('.lesson').first().locator('figure:visible').count(), 2);
  const pixels = await page.locator('.lesson .coordinate').first().evaluate(
      (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
  assert.ok(pixels * 0.75 >= 7, `${pixels} pixels`);
});
