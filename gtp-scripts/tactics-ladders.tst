# Ladders.
# X is Black and O is White.

# White's two stones cannot run: the ladder ends at the far edge. A stone in its
# path changes that.
#
#     A B C D E F G H J
#   9 . . . . . . . . .
#   8 . . . . . . . . .
#   7 . . . . . . . . .
#   6 . . . . . . . . .
#   5 . . . . . . . . .
#   4 . . X . . . . . .
#   3 . X O . . . . . .
#   2 . X O X . . . . .
#   1 . . X . . . . . .
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B C4 B B3 B B2 B D2 B C1
gogui-play_sequence W C3 W C2
1 reg_genmove white
#? [!D3]

# Black catches the stone by chasing it towards the upper right, until White has
# a stone there.
#
#     A B C D E F G H J
#   9 . . . . . . . . .
#   8 . . . . . . . . .
#   7 . . . . . . . . .
#   6 . . . . . . . . .
#   5 . . . . . . . . .
#   4 . . . . . . . . .
#   3 . X O . . . . . .
#   2 . . X X . . . . .
#   1 . . . . . . . . .
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B B3 B C2 B D2
gogui-play_sequence W C3
2 ladder_attack C3
#? [1 C4]
play W G7
3 ladder_attack C3
#? [0]
