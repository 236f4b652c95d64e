# Capturing races.
# X is Black and O is White.

# Three liberties against three, none shared: the first to fill one wins.
#
#     A B C D E F G H J
#   9 . X . O X . O . .
#   8 . X . O X . O . .
#   7 X X . O X . O O O
#   6 . X X O X O O . .
#   5 . . X X O O . . .
#   4 X X X X O O O O O
#   3 . . . X O . . . .
#   2 . . . X O . . . .
#   1 . . . X O . . . .
boardsize 9
clear_board
komi -7.5
gogui-play_sequence B B9 B E9 B B8 B E8 B A7 B B7 B E7 B B6 B C6 B E6 B C5 B D5 B A4
gogui-play_sequence B B4 B C4 B D4 B D3 B D2 B D1
gogui-play_sequence W D9 W G9 W D8 W G8 W D7 W G7 W H7 W J7 W D6 W F6 W G6 W E5 W F5
gogui-play_sequence W E4 W F4 W G4 W H4 W J4 W E3 W E2 W E1
1 reg_genmove black
#? [C9|C8|C7]
2 reg_genmove white
#? [F9|F8|F7]

# Two outside liberties each, and one shared. Whoever fills that one first loses
# the race.
#
#     A B C D E F G H J
#   9 X X . O . X . O O
#   8 . X . O X X . O .
#   7 X X X O X O O O O
#   6 . X O O X O . . .
#   5 . X X X O O . . .
#   4 X X X X O O O O O
#   3 . . . X O . . . .
#   2 . . . X O . . . .
#   1 . . . X O . . . .
boardsize 9
clear_board
komi -7.5
gogui-play_sequence B A9 B B9 B F9 B B8 B E8 B F8 B A7 B B7 B C7 B E7 B B6 B E6 B B5
gogui-play_sequence B C5 B D5 B A4 B B4 B C4 B D4 B D3 B D2 B D1
gogui-play_sequence W D9 W H9 W J9 W D8 W H8 W D7 W F7 W G7 W H7 W J7 W C6 W D6 W F6
gogui-play_sequence W E5 W F5 W E4 W F4 W G4 W H4 W J4 W E3 W E2 W E1
3 reg_genmove black
#? [!E9]
4 reg_genmove white
#? [!E9]
