'use strict';

// Makes the README's picture: tests/page/run.sh build/ponnuki build/page picture.js

const path = require('node:path');
const {launch, review} = require('./browser');

(async () => {
  const docs = path.join(__dirname, '../../docs');
  const browser = await launch();
  const page = await browser.newPage({viewport: {width: 1000, height: 700}});
  await page.goto(review('sample.html', path.join(docs, 'sample-game.sgf')));
  await page.locator('.lesson', {hasText: 'read out'}).getByRole('link', {name: 'What goes wrong'}).first().click();
  for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({path: path.join(docs, 'review-page.png')});
  await browser.close();
})();
