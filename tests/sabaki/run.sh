#!/bin/sh
# Usage: run.sh ENGINE WORK_FOLDER
# Drives the engine with Sabaki's own controller. Exits with 77, a skip, if that cannot be had.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

skip() {
  echo "Skipped: $1"
  [ -z "${PONNUKI_REQUIRE_NODE:-}" ] || exit 1
  exit 77
}

command -v node >/dev/null && command -v npm >/dev/null || skip "Node.js and npm are not installed"
mkdir -p "$2"
cp "$here/package.json" "$here/controller.js" "$2"
cd "$2"
[ -d node_modules/@sabaki/sgf ] || npm install --no-audit --no-fund --no-package-lock --fetch-retries 0 ||
  skip "npm could not fetch Sabaki's packages"
exec node controller.js "$1"
