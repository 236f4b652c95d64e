# A referee that counts the board as it stands gives the opponent a point that it has not yet been
# made to fill, and here the game by 0.5.
# The forcing move costs nothing under either count. GNU Go 3.8 and KataGo play it.
# X is Black, O is White.

#----------------------------------------------------------------------
# Black D1 is atari, and White has to fill F1. B+0.5 after it; W+0.5 as it stands.
#
#     A B C D E F G H J
#   9 . . . . X O . . .
#   8 . X . . X O . O .
#   7 . . . . X O . O .
#   6 . . X . X O . . .
#   5 . . . . X O . O .
#   4 . X . . X O . . .
#   3 . . . . X O . . .
#   2 . X . X X O . O .
#   1 . . X . O . O . .
boardsize 9
clear_board
kgs-rules japanese
komi 6.5
gogui-setup B E9 B B8 B E8 B E7 B C6 B E6 B E5 B B4 B E4 B E3 B B2 B D2 B E2 B C1
gogui-setup W F9 W F8 W H8 W F7 W H7 W F6 W F5 W H5 W F4 W F3 W F2 W H2 W E1 W G1
play W pass
1 reg_genmove B
#? [!PASS]

#----------------------------------------------------------------------
# J5 is in atari and Black can take it at J6. As it stands J6 is White's point and it is
# W+0.5.
#
#     A B C D E F G H J
#   9 . . . . . . . . .
#   8 . O . . O . . O .
#   7 . . . . . . . O O
#   6 O O O O O O O O .
#   5 X X X X X X X X O
#   4 . . . . . . . . X
#   3 . X . . X . . X .
#   2 . . . . X . . . .
#   1 . . X . . . X . .
boardsize 9
clear_board
kgs-rules japanese
komi 6.5
gogui-setup B A5 B B5 B C5 B D5 B E5 B F5 B G5 B H5 B J4 B B3 B E3 B H3 B E2 B C1 B G1
gogui-setup W B8 W E8 W H8 W H7 W J7 W A6 W B6 W C6 W D6 W E6 W F6 W G6 W H6 W J5
play W pass
3 reg_genmove B
#? [!PASS]
