#!/bin/sh
# Usage: run.sh ENGINE WORK_FOLDER [SCRIPT]
# Drives reviews' pages in headless Chromium. Exits with 77, a skip, if that cannot be had.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

skip() {
  echo "Skipped: $1"
  [ -z "${PONNUKI_REQUIRE_CHROMIUM:-}" ] || exit 1
  exit 77
}

CHROMIUM=$(command -v chromium) || skip "Chromium is not installed"
command -v node >/dev/null && command -v npm >/dev/null || skip "Node.js and npm are not installed"
ENGINE=$(realpath "$1")
mkdir -p "$2"
cp "$here/package.json" "$2"
cd "$2"
[ -d node_modules/playwright-core ] || npm install --no-audit --no-fund --no-package-lock --fetch-retries 0 ||
  skip "npm could not fetch Playwright"
export CHROMIUM ENGINE NODE_PATH="$PWD/node_modules"
exec node "$here/${3:-page_test.js}"
