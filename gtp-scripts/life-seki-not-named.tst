# A seki is one also when an outside neutral point is left, or when it is a double ko. GNU Go 3.8
# agrees.
# X is Black, O is White.

#----------------------------------------------------------------------
# Three stones inside; E7 is an outside neutral point.
#
#     A B C D E F G H J
#   9 X O . X X X . O X
#   8 X O O O O O O O X
#   7 X X X X . X X X X
#   6 . . X X X X X . .
#   5 X . X . . . X . X
#   4 X X X X X X X X X
#   3 O O O O O O O O O
#   2 . . . . O . . . .
#   1 . O . . O . . O .
boardsize 9
clear_board
kgs-rules japanese
komi 6.5
gogui-setup B A9 B D9 B E9 B F9 B J9 B A8 B J8 B A7 B B7 B C7 B D7 B F7 B G7 B H7 B J7 B C6 B D6 B E6 B F6 B G6 B A5 B C5 B G5 B J5 B A4 B B4 B C4 B D4 B E4 B F4 B G4 B H4 B J4
gogui-setup W B9 W H9 W B8 W C8 W D8 W E8 W F8 W G8 W H8 W A3 W B3 W C3 W D3 W E3 W F3 W G3 W H3 W J3 W E2 W B1 W E1 W H1
play B pass
play W pass
1 final_status B9
#? [seki]

#----------------------------------------------------------------------
# One eye each and a double ko: whoever loses one ko takes the other.
#
#     A B C D E F G H J
#   9 . X X . X O . O X
#   8 X X X X O O O O X
#   7 O X X O . O X X X
#   6 O O X X O O X . .
#   5 . O O O X X X . X
#   4 O . O O X . X X .
#   3 . O . O X . . . .
#   2 . . . O X . X . .
#   1 . O . O X . . . .
boardsize 9
clear_board
kgs-rules japanese
komi 6.5
gogui-setup B B9 B C9 B E9 B J9 B A8 B B8 B C8 B D8 B J8 B B7 B C7 B G7 B H7 B J7 B C6 B D6 B G6 B E5 B F5 B G5 B J5 B E4 B G4 B H4 B E3 B E2 B G2 B E1
gogui-setup W F9 W H9 W E8 W F8 W G8 W H8 W A7 W D7 W F7 W A6 W B6 W E6 W F6 W B5 W C5 W D5 W A4 W C4 W D4 W B3 W D3 W D2 W B1 W D1
play B pass
play W pass
3 final_status B9
#? [seki]
