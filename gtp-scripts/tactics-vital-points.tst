# The vital points of dead shapes, for attacker and defender.
# X is Black and O is White.

# Three in a row.
#
#     A B C D E F G
#   7 . . . O X . .
#   6 O O O O X . .
#   5 X X X X X . .
#   4 X X X X X X X
#   3 O O O O O O O
#   2 . . . . . . .
#   1 . O . . . O .
boardsize 7
clear_board
komi 0.5
gogui-play_sequence B E7 B E6 B A5 B B5 B C5 B D5 B E5 B A4 B B4 B C4 B D4 B E4 B F4
gogui-play_sequence B G4
gogui-play_sequence W D7 W A6 W B6 W C6 W D6 W A3 W B3 W C3 W D3 W E3 W F3 W G3 W B1
gogui-play_sequence W F1
1 reg_genmove black
#? [B7]
2 reg_genmove white
#? [B7]

# The bulky five.
#
#     A B C D E F G
#   7 . . . O X . .
#   6 . . O O X X X
#   5 O O O X X . .
#   4 X X X X X X X
#   3 O O O O O O O
#   2 . . . . . . .
#   1 . O . . . O .
boardsize 7
clear_board
komi 0.5
gogui-play_sequence B E7 B E6 B F6 B G6 B D5 B E5 B A4 B B4 B C4 B D4 B E4 B F4 B G4
gogui-play_sequence W D7 W C6 W D6 W A5 W B5 W C5 W A3 W B3 W C3 W D3 W E3 W F3 W G3
gogui-play_sequence W B1 W F1
3 reg_genmove black
#? [B7]
4 reg_genmove white
#? [B7]

# The pyramid, on the side.
#
#     A B C D E F G
#   7 X O . . . O X
#   6 X O O . O O X
#   5 X X O O O X X
#   4 . X X X X X .
#   3 X X . X . X X
#   2 O O O O O O O
#   1 . . O . . O .
boardsize 7
clear_board
komi 7.5
gogui-play_sequence B A7 B G7 B A6 B G6 B A5 B B5 B F5 B G5 B B4 B C4 B D4 B E4 B F4
gogui-play_sequence B A3 B B3 B D3 B F3 B G3
gogui-play_sequence W B7 W F7 W B6 W C6 W E6 W F6 W C5 W D5 W E5 W A2 W B2 W C2 W D2
gogui-play_sequence W E2 W F2 W G2 W C1 W F1
5 reg_genmove black
#? [D7]
6 reg_genmove white
#? [D7]
