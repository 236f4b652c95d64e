#!/bin/sh
# Usage: run.sh ENGINE WORK_FOLDER
# Drives a review's page in headless Chromium. Exits with 77, a skip, if there is none.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

if ! command -v chromium >/dev/null; then
  echo "Skipped: Chromium is not installed"
  [ -z "${PONNUKI_REQUIRE_CHROMIUM:-}" ] || exit 1
  exit 77
fi
mkdir -p "$2"
cd "$2"
"$1" --review "$here/game.sgf" --playouts 20 --output review.html >/dev/null
{ cat review.html; echo '<script>'; cat "$here/driver.js"; echo '</script>'; } >driven.html
as_root=
[ "$(id -u)" -ne 0 ] || as_root=--no-sandbox # Chromium does not start as root without it.
chromium --headless $as_root --disable-gpu --disable-quic --no-first-run --disable-background-networking \
  --disable-component-update --disable-sync --user-data-dir=profile --window-size=400,800 \
  --dump-dom driven.html >dom.html 2>chromium.log
grep -o 'data-outcome="[^"]*"' dom.html | tee /dev/stderr | grep -q '"passed"'
