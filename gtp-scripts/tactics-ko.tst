# Ko.
# X is Black and O is White.

# Black's stones at the top are in atari. Taking the ko saves them and puts
# White's ring in atari, and White may not take back.
#
#     A B C D E F G H J
#   9 . O O X . X O O .
#   8 O O O X X X O O O
#   7 . O O X X X O O .
#   6 O O O X O X O O O
#   5 X X X O . O X X X
#   4 . X X O O O X X .
#   3 X X X O . O X X X
#   2 . X X O O O X X .
#   1 X X X X X X X X X
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B D9 B F9 B D8 B E8 B F8 B D7 B E7 B F7 B D6 B F6 B A5 B B5 B C5
gogui-play_sequence B G5 B H5 B J5 B B4 B C4 B G4 B H4 B A3 B B3 B C3 B G3 B H3 B J3
gogui-play_sequence B B2 B C2 B G2 B H2 B A1 B B1 B C1 B D1 B E1 B F1 B G1 B H1 B J1
gogui-play_sequence W B9 W C9 W G9 W H9 W A8 W B8 W C8 W G8 W H8 W J8 W B7 W C7 W G7
gogui-play_sequence W H7 W A6 W B6 W C6 W E6 W G6 W H6 W J6 W D5 W F5 W D4 W E4 W F4
gogui-play_sequence W D3 W F3 W D2 W E2 W F2
1 reg_genmove black
#? [E5]
play B E5
2 is_legal white E6
#? [0]
3 reg_genmove white
#? [!E6]
