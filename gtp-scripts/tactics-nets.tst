# Nets.
# X is Black and O is White.

# White's cutting stone separates Black's two walls. Both ladders run into
# White's stones, but a net holds it.
#
#     A B C D E F G H J
#   9 . . X O . . O . .
#   8 . . X O . O . O .
#   7 . . X X O . O . .
#   6 . . X . . . O . .
#   5 . . X . . . . O .
#   4 . . X O . . O O O
#   3 . . O X X X X X X
#   2 . . O X . . . . .
#   1 . . . . . . . . .
boardsize 9
clear_board
komi 7.5
gogui-play_sequence B C9 B C8 B C7 B D7 B C6 B C5 B C4 B D3 B E3 B F3 B G3 B H3 B J3
gogui-play_sequence B D2
gogui-play_sequence W D9 W G9 W D8 W F8 W H8 W E7 W G7 W G6 W H5 W D4 W G4 W H4 W J4
gogui-play_sequence W C3 W C2
1 restricted_genmove black E5 D5 E4
#? [E5]
