# Nets.
# X is Black and O is White.

# A ladder lets White's stones at D4 and D3 run to their wall, but a net holds
# them. The komi makes them decide the game. By an exhaustive search of the
# middle, four moves lead to a net, and all win by the same margin.
#
#     A B C D E F G H J
#   9 . O . O . O . O .
#   8 O O O O O O O O O
#   7 X X X O O O . O .
#   6 . X X . . . O O O
#   5 X X X . . . . O .
#   4 . X X O . . . O O
#   3 X X X O X X X X X
#   2 X X X X X . X . X
#   1 . X . X X X X X X
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B A7 B B7 B C7 B B6 B C6 B A5 B B5 B C5 B B4 B C4 B A3 B B3 B C3
gogui-play_sequence B E3 B F3 B G3 B H3 B J3 B A2 B B2 B C2 B D2 B E2 B G2 B J2 B B1
gogui-play_sequence B D1 B E1 B F1 B G1 B H1 B J1
gogui-play_sequence W B9 W D9 W F9 W H9 W A8 W B8 W C8 W D8 W E8 W F8 W G8 W H8 W J8
gogui-play_sequence W D7 W E7 W F7 W H7 W G6 W H6 W J6 W H5 W D4 W H4 W J4 W D3
1 reg_genmove black
#? [D5|E5|E6|F5]
