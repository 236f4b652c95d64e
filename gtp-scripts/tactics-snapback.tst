# Snapbacks.
# X is Black and O is White.

# Both chains have two liberties. Black throws in; if White takes the stone,
# Black takes them all.
#
#     A B C D E F G
#   7 . O . O . O .
#   6 O O O O O O O
#   5 O O O O O O O
#   4 O O . O . O O
#   3 X X X X X X X
#   2 X O O O O X X
#   1 X O . . O X X
boardsize 7
clear_board
komi -10.5
gogui-play_sequence B A3 B B3 B C3 B D3 B E3 B F3 B G3 B A2 B F2 B G2 B A1 B F1 B G1
gogui-play_sequence W B7 W D7 W F7 W A6 W B6 W C6 W D6 W E6 W F6 W G6 W A5 W B5 W C5
gogui-play_sequence W D5 W E5 W F5 W G5 W A4 W B4 W D4 W F4 W G4 W B2 W C2 W D2 W E2
gogui-play_sequence W B1 W E1
1 reg_genmove black
#? [C1|D1]
play B C1
play W D1
2 reg_genmove black
#? [C1]
