'use strict';

const {spawnSync} = require('node:child_process');
const path = require('node:path');
const {pathToFileURL} = require('node:url');
const {chromium} = require('playwright-core');

exports.launch = () => chromium.launch({executablePath: process.env.CHROMIUM, args: ['--disable-gpu', '--disable-quic']});

// Returns the address of the page.
exports.review = (output, ...options) => {
  spawnSync(process.env.ENGINE, ['--review', ...options, '--output', output]);
  return pathToFileURL(path.resolve(output)).href;
};
