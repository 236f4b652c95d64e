# Seki: making one, and leaving it alone.
# X is Black and O is White.

# Whoever fills a shared liberty is captured, so both sides pass.
#
#     A B C D E F G
#   7 . X . O . X .
#   6 X X X O X X X
#   5 O O X X O O O
#   4 . O O O O . .
#   3 O O X X O O O
#   2 X X X X X X X
#   1 . . X . . . .
boardsize 7
clear_board
komi 7.5
gogui-play_sequence B B7 B F7 B A6 B B6 B C6 B E6 B F6 B G6 B C5 B D5 B C3 B D3 B A2
gogui-play_sequence B B2 B C2 B D2 B E2 B F2 B G2 B C1
gogui-play_sequence W D7 W D6 W A5 W B5 W E5 W F5 W G5 W B4 W C4 W D4 W E4 W A3 W B3
gogui-play_sequence W E3 W F3 W G3
1 reg_genmove black
#? [PASS]
2 reg_genmove white
#? [PASS]
3 final_status D7
#? [seki]

# Three white stones in Black's straight five. Taking them would leave Black a
# dead shape, and adding one would give Black a living one.
#
#     A B C D E F G
#   7 X . O O O . X
#   6 X X X X X X X
#   5 O O O O O O O
#   4 . O . O . O .
#   3 O O O O O O O
#   2 X X X X X X X
#   1 . . X . . X .
boardsize 7
clear_board
komi 7.5
gogui-play_sequence B A7 B G7 B A6 B B6 B C6 B D6 B E6 B F6 B G6 B A2 B B2 B C2 B D2
gogui-play_sequence B E2 B F2 B G2 B C1 B F1
gogui-play_sequence W C7 W D7 W E7 W A5 W B5 W C5 W D5 W E5 W F5 W G5 W B4 W D4 W F4
gogui-play_sequence W A3 W B3 W C3 W D3 W E3 W F3 W G3
4 reg_genmove black
#? [PASS]
5 final_status A6
#? [seki]
