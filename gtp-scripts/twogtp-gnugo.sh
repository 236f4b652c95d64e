#!/bin/sh
# Plays Ponnuki against GNU Go under gogui-twogtp, and fails if any game ends in an error.
# Usage: twogtp-gnugo.sh [SIZE [GAMES [PONNUKI OPTIONS...]]]
# gogui-twogtp and gnugo come from the PATH. The games go to twogtp-SIZE* in the current folder.
set -eu
size=${1:-9}
games=${2:-10}
shift $(($# < 2 ? $# : 2))

ponnuki=$(command -v ponnuki || echo "$(dirname "$0")/../build/ponnuki")
PATH=$PATH:/usr/games
gogui-twogtp -black "\"$ponnuki\" --move-time 0.4 $*" \
  -white "gnugo --mode gtp --level 10 --chinese-rules --positional-superko --seed %SRAND" \
  -referee "\"$ponnuki\" --log-level off" \
  -size "$size" -komi 7.5 -games "$games" -alternate -sgffile "twogtp-$size" -auto -force

awk -F '\t' '
  /^#/ { next }
  { games++; wins += $4 ~ /^B/; errors += $12 }
  END {
    printf "%d games: Ponnuki won %d, and %d ended in an error\n", games, wins, errors
    exit errors > 0 || games == 0
  }' "twogtp-$size.dat"
