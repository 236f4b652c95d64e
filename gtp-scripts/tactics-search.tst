# Positions from games between levels, in which the policy's first choice loses 9 points or more
# against the move that the search finds. The answers are model-labelled, by Ponnuki and KataGo's b10.
# X is Black and O is White.

# The policy plays G5.
#
#     A B C D E F G H J
#   9 . . . . . . . . .
#   8 . . . O O . . . .
#   7 . . + O X X + . .
#   6 . . O X . . X X .
#   5 . . O X X . . O O
#   4 . . O O X . O . .
#   3 . . + X . X O X .
#   2 . . . . . X O X .
#   1 . . . . . X O O .
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B E5 W C4 B D3 W G4 B G6 W D7 B D6 W C6 B D5 W C5 B E7 W D8 B F3 W E8 B F7
gogui-play_sequence W H5 B H3 W D4 B E4 W G3 B H2 W G2 B F2 W H1 B F1 W G1 B H6 W J5
1 reg_genmove black
#? [J2]

# The policy plays F8.
#
#     A B C D E F G H J
#   9 . . . . . . . . .
#   8 . . . O O . . . .
#   7 . O + O X X + . .
#   6 . . O X . . X X .
#   5 . . O X X . X O O
#   4 . X O O X . O O .
#   3 . X X X . X O X X
#   2 . O O O . X O X .
#   1 . . . . . X O O X
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B E5 W C4 B D3 W G4 B G6 W D7 B D6 W C6 B D5 W C5 B E7 W D8 B F3 W E8 B F7
gogui-play_sequence W H5 B H3 W D4 B E4 W G3 B H2 W G2 B F2 W H1 B F1 W G1 B H6 W J5 B G5 W H4
gogui-play_sequence B J3 W J2 B J1 W D2 B C3 W C2 B B3 W B2 B B4 W B7
2 reg_genmove black
#? [J2]

# The policy plays J6.
#
#     A B C D E F G H J
#   9 . . . . . . . . .
#   8 . O O O . . . . .
#   7 . O X X O O O O .
#   6 O . O X X X O X .
#   5 O O O X + . X X .
#   4 O X X X . X . . .
#   3 X . O O . . + . .
#   2 . . . X X . . . .
#   1 . . . . . . . . .
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B D5 W F7 B D7 W D8 B G5 W E7 B C7 W C8 B F4 W C3 B D2 W D3 B E2 W C5 B E6
gogui-play_sequence W B7 B B6 W C6 B D6 W B8 B C4 W B5 B B4 W A6 B D4 W G6 B H6 W H7 B F6 W G7
gogui-play_sequence B H5 W A4 B A3 W A5
3 reg_genmove black
#? [B3]

# The policy plays B6.
#
#     A B C D E F G H J
#   9 . . . . . . . . .
#   8 . . . . . . . . .
#   7 . . + O . . + . .
#   6 . . O . . . O . .
#   5 . X . X + . . . .
#   4 . . . X O O . X .
#   3 . X X O O O X . .
#   2 . X O . O X X X .
#   1 . . . O . O . . .
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B D5 W G6 B G3 W D7 B C3 W F4 B E3 W F3 B F2 W E4 B D4 W E2 B H2 W D3 B D2
gogui-play_sequence W F1 B G2 W E3 B H4 W C2 B B2 W D1 B B3 W C6 B B5
4 reg_genmove white
#? [E6]

# The policy plays A6.
#
#     A B C D E F G H J
#   9 . . . . . X . . X
#   8 . . O O X X . X .
#   7 . O + O O O X . .
#   6 . X X X O X X . .
#   5 X . X O X O O . .
#   4 . X O O X . . . .
#   3 X O O . X . + . .
#   2 . O X X . . . . .
#   1 . . . . . . . . .
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B E5 W C4 B E3 W F7 B D6 W G5 B C5 W B5 B B6 W D4 B E4 W D5 B C6 W B3 B C2
gogui-play_sequence W B2 B D2 W E6 B A5 W A4 B B4 W D7 B A3 W C3 B F6 W E7 B G6 W F5 B G7 W G8
gogui-play_sequence B H8 W H9 B F8 W G9 B F9 W C8 B E8 W D8 B J9 W B7
5 reg_genmove black
#? [A2]
